package admin

import (
	"log/slog"
	"strings"
	"testing"

	"glossa/internal/detect"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/proxy/config"
	"glossa/proxy/internal/record"
)

func wantInOverview(t *testing.T, traffic *Traffic, texts ...string) {
	t.Helper()
	cfg := &config.Config{Settings: config.Settings{Admin: config.Admin{Listen: "127.0.0.1:8741"}}}
	console := &Console{Backend: settingsOnly{cfg: cfg}, Traffic: traffic, Logger: slog.Default()}
	_, body, _ := strings.Cut(call(console.Handler(), "GET", "/overview", "").Body.String(), "<main")
	for _, text := range texts {
		if !strings.Contains(body, text) {
			t.Errorf("no %q in %s", text, body)
		}
	}
}

func TestTheMapChoosesByFailuresAndSaysWhatItLeftOut(t *testing.T) {
	const busy, failing = 10, chartColumns + 2
	traffic := NewTraffic()
	for i, language := range detect.Languages()[:busy+failing] {
		for _, model := range []string{"a", "b"} {
			r, requests := answered(model, judge.OK), 50
			if i >= busy {
				r.First, r.Template, requests = judge.OffTarget, "t1", 1
			}
			r.Language = language
			for range requests {
				traffic.Add(r)
			}
		}
	}
	all, _ := traffic.figures()
	if rows := len(pairTable(all).Rows); rows != 2*(busy+failing) {
		t.Errorf("the whole table has %d rows", rows)
	}
	wantInOverview(t, traffic, "It has room for 18 of the 22 wrong answers", "<bdi>t1</bdi>", "100.0% (22)")
}

func TestAModelThatGivesNoSecondOpinionIsNamed(t *testing.T) {
	traffic := NewTraffic()
	for _, vote := range []policies.Vote{policies.Agrees, policies.Unclear, record.Unanswered, record.TimedOut} {
		r := answered("terse", judge.Undecided)
		r.Opinions = []record.Opinion{{Vote: vote}}
		traffic.Add(r)
	}
	wantInOverview(t, traffic, "<bdi>terse</bdi> cannot answer the second opinion")
}
