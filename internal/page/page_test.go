package page

import (
	"html/template"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"glossa/internal/stats"
)

type drawing interface {
	HTML() (template.HTML, error)
}

func draw(t rapid.TB, d drawing) string {
	t.Helper()
	html, err := d.HTML()
	if err != nil {
		t.Fatal(err)
	}
	return string(html)
}

func write(t *testing.T, d Document, parts []drawing) string {
	t.Helper()
	var out strings.Builder
	err := d.Write(&out, template.Must(template.New("body").Parse(`{{range .}}{{.HTML}}{{end}}`)), parts)
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantAll(t *testing.T, html string, fragments ...string) {
	t.Helper()
	for _, fragment := range fragments {
		if !strings.Contains(html, fragment) {
			t.Errorf("no %s in:\n%s", fragment, html)
		}
	}
}

func interval(value, low, high float64) stats.Interval {
	return stats.Interval{Value: value, Low: low, High: high}
}

// charts returns one chart of each kind, with text in every place that takes any.
func charts(text string, a, b, c float64) []drawing {
	i := interval(a, b, c)
	return []drawing{
		Forest{Title: text, Note: text, Rows: []ForestRow{{text, i, text, Tone(text)}}},
		Band{Title: text, Note: text, Series: []Series{{text, []Point{{time.Unix(0, 0), i}}}}},
		HeatMap{
			Title: text, Note: text, Corner: text, Rows: []string{text, text},
			Columns: []string{text, text}, Values: [][]float64{{a, b, c}}, Diverging: a > b,
		},
		Bars{Title: text, Note: text, Before: text, After: text, Rows: []BarPair{{text, a, b}}},
	}
}

func TestAllTextIsEscaped(t *testing.T) {
	const text = `"><script>x</script>`
	table := Table{text, []Column{{Name: text}}, [][]Cell{{{text, text}}}}
	d := Document{Title: text, Lead: text, Footer: text, Nav: []Link{{text, "javascript:x", true}}}
	html := write(t, d, append(charts(text, 1, 0, 2), table, Badge{text, text}))
	wantAll(t, html, "&lt;script&gt;", "default-src 'none'", "prefers-color-scheme")
	for _, banned := range []string{"<script", "javascript:", "script-src", "http:", "https:", "url("} {
		if strings.Contains(html, banned) {
			t.Errorf("the page holds %s", banned)
		}
	}
}

func TestScriptsAreAllowedFromTheOwnOrigin(t *testing.T) {
	wantAll(t, write(t, Document{Scripts: []string{"/play.js"}}, nil), `src="/play.js"`, "script-src 'self'")
}

func TestAFailingBodyWritesNothing(t *testing.T) {
	var out strings.Builder
	err := Document{}.Write(&out, template.Must(template.New("body").Parse(`a{{.Nothing}}`)), 1)
	if err == nil || out.Len() > 0 {
		t.Errorf("error %v, wrote %q", err, out.String())
	}
}

func TestAnyNumbersGiveAValidPictureAndATable(t *testing.T) {
	number := rapid.OneOf(rapid.Float64(),
		rapid.SampledFrom([]float64{0, math.NaN(), math.Inf(1), math.Inf(-1), math.MaxFloat64}))
	rapid.Check(t, func(t *rapid.T) {
		for _, chart := range charts("x", number.Draw(t, "a"), number.Draw(t, "b"), number.Draw(t, "c")) {
			html := draw(t, chart)
			if strings.Contains(html, "NaN") || strings.Contains(html, "Inf") ||
				!strings.Contains(html, `role="img"`) || !strings.Contains(html, "<table>") {
				t.Fatal(html)
			}
		}
	})
}

func TestEmptyChartsSaySo(t *testing.T) {
	for _, chart := range []drawing{Forest{}, Band{}, HeatMap{}, Bars{}} {
		wantAll(t, draw(t, chart), "No data yet.")
	}
}

// With GLOSSATEST_PAGE set, this also saves the page to that file, for a look in a browser.
func TestSamplePageShowsEveryPart(t *testing.T) {
	nan, long := math.NaN(), strings.Repeat("a very long name ", 5)
	band := Band{
		Title: "Helpful, against control", Format: Percent(1).Signed(),
		Series: []Series{{Name: "english"}, {Name: "target"}},
	}
	for i := range 40 {
		for arm, gain := range []float64{0.04, -0.01} {
			radius := 0.15 / math.Sqrt(float64(i+1))
			value := gain + radius/4*math.Sin(float64(i+3*arm))
			band.Series[arm].Points = append(band.Series[arm].Points,
				Point{time.Unix(1.8e9+3600*int64(i), 0), interval(value, value-radius, value+radius)})
		}
	}
	tags := []string{"de", "zh-Hans", "العربية"}
	html := write(t, Document{
		Title: "Sample page", Lead: "Made-up numbers.", Footer: "seed 1",
		Nav: []Link{{"Overview", "#main", true}, {"Experiments", "#", false}},
	}, []drawing{
		Badge{"helps", Good}, Badge{"no evidence", Neutral},
		Forest{
			Title: "Change in accuracy", Note: "Points, with 95% intervals.",
			Format: Fixed(1).Signed(), Rows: []ForestRow{
				{"guard", interval(6.2, 3.1, 9.3), "helps", Good}, {"日本語の指示", interval(-4, -7.5, -0.5), "hurts", Bad},
				{"التعليمات (2)", interval(1, -2, 4), "no evidence", Neutral},
				{long, interval(2, nan, nan), "too few", Warning},
			},
		},
		band,
		HeatMap{
			Title: "Change in chrF", Corner: `from \ to`, Rows: tags, Columns: tags,
			Diverging: true, Values: [][]float64{{nan, 5, -2}, {1, nan, 0}, {-6, 3}},
		},
		Bars{Title: "Wrong language", Format: Percent(0), Rows: []BarPair{{"ไทย", 0.31, 0.04}, {"한국어", 0.12, 0}}},
		Table{
			"Worst cases", []Column{
				{"Item", false}, {"Answer", false}, {"Score", true},
			}, [][]Cell{
				Cells("1", "هذا جواب (قصير).", "0.1"),
				{{Text: "2"}, {Text: "直す"}, {Text: "0.0", Tone: Bad}},
			},
		},
	})
	wantAll(t, html, "6.2 [", "…", long, "\u2068العربية\u2069", "15 Jan 08:00 UTC", "31%")
	if path := os.Getenv("GLOSSATEST_PAGE"); path != "" {
		if err := os.WriteFile(path, []byte(html), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
