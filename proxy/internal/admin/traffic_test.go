package admin

import (
	"fmt"
	"testing"

	"glossa/internal/detect"
	"glossa/policies/judge"
	"glossa/proxy/internal/record"
)

func answered(model string, first judge.Verdict) *record.Record {
	return &record.Record{
		ID: model, Set: "default", Model: model, Language: detect.English,
		Status: 200, First: first, Delivered: judge.OK,
	}
}

func TestTrafficStaysBoundedAndStillAddsUp(t *testing.T) {
	const requests = 3 * maxGroups
	traffic := NewTraffic()
	corrected := answered("corrected", judge.OffTarget)
	corrected.Attempts = []record.Attempt{{Fault: judge.WrongStart}}
	traffic.Add(corrected)
	for i := 1; i < requests; i++ {
		traffic.Add(answered(fmt.Sprint(i), judge.OK))
	}
	figures, _ := traffic.figures()
	recent, notable, _ := traffic.latest()
	want := (tally{Requests: requests, Judged: requests, WrongFirst: 1})
	if figures.total() != want || len(figures) > maxGroups+1 {
		t.Errorf("got %+v in %d groups, want %+v", figures.total(), len(figures), want)
	}
	if len(recent) != recentRecords || recent[0].ID != fmt.Sprint(requests-1) {
		t.Errorf("got %d recent records, the first being %s", len(recent), recent[0].ID)
	}
	if len(notable) != 1 || notable[0].ID != "corrected" {
		t.Errorf("the notable records are %v", notable)
	}
}

func BenchmarkTrafficAdd(b *testing.B) {
	traffic, r := NewTraffic(), answered("llama-3.1-8b-instruct", judge.OK)
	b.ReportAllocs()
	for b.Loop() {
		traffic.Begin(r)
		traffic.Add(r)
	}
}
