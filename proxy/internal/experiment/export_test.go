package experiment

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"testing"
)

func sampleReport(t *testing.T) *Report {
	tr := newTraffic(t, func(d *Declaration) { d.ID = "2027-01" })
	tr.fill(0, 2500, 250, wrong, in("de"))
	tr.fill(1, 2500, 175, wrong, in("de"))
	return tr.report(t)
}

func TestTheTextStartsWithTheRatioCheckAndHasARowForEachArm(t *testing.T) {
	var text bytes.Buffer
	if err := sampleReport(t).WriteText(&text); err != nil {
		t.Fatal(err)
	}
	want := `(?s)^Experiment 2027-01.*Sample-ratio check: passed.*Ratings: none has come.*guarded wins.*\ncontrol +2500 +2500 +observe.*\nguarded +2500 .*` +
		`guarded +2500 +7.00% +175 of 2,500 +-3.00 points \[-5.39, -0.61\] +0.0048 +better\n.*errors +guarded .* kept\n.*by language.*\nde .*by task.*\nchat `
	if !regexp.MustCompile(want).Match(text.Bytes()) {
		t.Error(text.String())
	}
}

func TestJSONHoldsTheWholeReport(t *testing.T) {
	report, text := sampleReport(t), bytes.Buffer{}
	var read Report
	if err := report.WriteJSON(&text); err != nil || json.Unmarshal(text.Bytes(), &read) != nil {
		t.Fatal(err, text.String())
	}
	if !reflect.DeepEqual(read.Timeline, report.Timeline) ||
		!reflect.DeepEqual(read.Arms, report.Arms) || read.Decision != report.Decision {
		t.Error(text.String())
	}
}

func TestCSVKeepsNamesAsTextAndNumbersAsNumbers(t *testing.T) {
	var text bytes.Buffer
	if err := WriteCSV(&text, sampleReport(t)); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(&text).ReadAll()
	want := []string{"'2027-01", "metric", "", "wrong_language", "guarded", "2500", "2500", "0.07", "-0.03"}
	if err != nil || !slices.ContainsFunc(rows, func(row []string) bool {
		return slices.Equal(row[:len(want)], want)
	}) {
		t.Errorf("%v: no row %q in %q", err, want, rows)
	}
	for cell, want := range map[string]string{
		"=A1": "'=A1", "+1": "'+1", "-a": "'-a", "@a": "'@a", "\t=1": "'\t=1",
		"1e5": "'1e5", "007": "'007", "e1": "e1", "1st": "1st", "": "",
	} {
		if got := asText(cell); got != want {
			t.Errorf("%q became %q", cell, got)
		}
	}
}
