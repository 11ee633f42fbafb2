package workshop

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"glossa/internal/testupstream"
	"glossa/policies/pack"
)

var packs = sync.OnceValue(func() *pack.Library {
	library, err := pack.Load(pack.Builtin())
	if err != nil {
		panic(err)
	}
	return library
})

// A dictionary is a scripted translator. What it lacks comes back unchanged.
type dictionary map[string]string

// trips makes a dictionary from triples: a sentence, its English, and what comes back.
func trips(texts ...string) dictionary {
	d := dictionary{}
	for trip := range slices.Chunk(texts, 3) {
		d[trip[0]], d[trip[1]] = trip[1], trip[2]
	}
	return d
}

func (d dictionary) translate(text string) string {
	if translation, known := d[text]; known {
		return translation
	}
	return text
}

// serve starts a LibreTranslate that takes one text or, if lists is set, a list too.
func (d dictionary) serve(t *testing.T, lists bool) *testupstream.Server {
	return testupstream.Start(t, func(w http.ResponseWriter, call testupstream.Call) {
		var result any
		q := call.Get("q")
		switch {
		case q.Type == gjson.String:
			result = d.translate(q.Str)
		case lists:
			result = []string{d.translate(q.Array()[0].Str)}
		default:
			w.WriteHeader(http.StatusBadRequest)
		}
		_ = json.NewEncoder(w).Encode(map[string]any{"translatedText": result})
	})
}

// A writer is a scripted model. It gives each of a text's rewordings, or of a language's drafts, in turn.
type writer struct {
	answers map[string][]string
	// differs lists the texts that it finds to mean something else.
	differs []string
}

// quotedText matches a request to translate a text, or to list its points.
var quotedText = regexp.MustCompile(`(?s)^Translate the quoted .*?\n\n"(.*)"$|^<prompt>\n(.*)\n</prompt>`)

func (m writer) serve(t *testing.T) *testupstream.Server {
	asked := map[string]int{}
	return testupstream.Start(t, func(w http.ResponseWriter, call testupstream.Call) {
		text, answer := call.LastUser(), "Yes."
		if rest, isDraft := strings.CutPrefix(text, "Say the quoted points in "); isDraft {
			text, _, _ = strings.Cut(rest, ",")
		}
		if quoted := quotedText.FindStringSubmatch(text); quoted != nil {
			text = quoted[1] + quoted[2]
		}
		if answers := m.answers[text]; len(answers) > 0 {
			answer = answers[min(asked[text], len(answers)-1)]
			asked[text]++
		} else if !strings.Contains(text, "same meaning") {
			answer = text
		} else if slices.ContainsFunc(m.differs, func(other string) bool {
			return strings.Contains(text, "B: "+other)
		}) {
			answer = "No, they differ."
		}
		testupstream.Say(answer)(w, call)
	})
}

func open(t *testing.T, o Options) *Workshop {
	t.Helper()
	o.Packs, o.Threshold = packs(), DefaultThreshold
	if o.Upstream != "" {
		o.Model = "scripted"
	}
	w, err := Open(o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = w.Close() })
	return w
}

func closedURL() string {
	server := httptest.NewServer(nil)
	server.Close()
	return server.URL
}

func requireError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}
