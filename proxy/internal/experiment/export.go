package experiment

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"regexp"
	"strconv"

	"glossa/internal/stats"
)

// WriteJSON writes the whole report as one object.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

// WriteCSV writes the reports as one table, without their timelines. The column "section" says what a row is.
func WriteCSV(w io.Writer, reports ...*Report) error {
	rows := [][]string{
		{"experiment", "section", "segment", "metric", "arm", "units", "observations",
			"mean", "difference", "low", "high", "p", "finding", "note"},
	}
	for _, r := range reports {
		for _, line := range r.csvLines() {
			rows = append(rows, line.cells(r.Experiment.ID))
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

type csvLine struct {
	section, segment, metric string
	Result
	note string
}

func (r *Report) csvLines() []csvLine {
	all := Result{Units: r.Units()}
	for _, arm := range r.Arms {
		all.Observations += arm.Requests
	}
	ratio, decision := all, all
	ratio.P, ratio.Finding = &r.SampleRatio.P, "passed"
	if r.SampleRatio.Mismatch() {
		ratio.Finding = "failed"
	}
	decision.Arm = r.Decision.Winner
	decision.Finding = Finding(r.Decision.State)
	lines := []csvLine{
		{section: "sample_ratio", Result: ratio},
		{section: "decision", metric: r.Primary().Name, Result: decision, note: r.Decision.Sentence},
		{section: "lost_records", Result: Result{Observations: r.Loss.Records}, note: "lost: " + r.Loss.String()},
		{section: "ratings", Result: Result{Observations: r.Ratings()}},
	}
	for _, warning := range r.Warnings {
		lines = append(lines, csvLine{section: "warning", note: warning})
	}
	for _, arm := range r.Arms {
		size := Result{Arm: arm.Name, Units: arm.Units, Observations: arm.Requests}
		lines = append(lines, csvLine{section: "arm", Result: size, note: arm.Policy})
	}
	return append(lines, r.csvResults()...)
}

func (r *Report) csvResults() (lines []csvLine) {
	for _, metric := range r.Metrics {
		for _, result := range metric.Arms {
			lines = append(lines, csvLine{section: "metric", metric: metric.Name, Result: result})
		}
	}
	for _, g := range r.Guardrails {
		result := Result{Arm: g.Arm, Difference: g.Harm, Finding: Finding(g.Standing)}
		note := "may be worse by " + number(&g.Allowed)
		lines = append(lines, csvLine{section: "guardrail", metric: g.Metric, Result: result, note: note})
	}
	for _, segment := range r.Segments {
		for _, result := range segment.Arms {
			lines = append(lines,
				csvLine{section: segment.By, segment: segment.Name, metric: r.Primary().Name, Result: result})
		}
	}
	return lines
}

func (l csvLine) cells(experiment string) []string {
	var units, observations string
	if l.section != "warning" && l.section != "guardrail" {
		units = strconv.Itoa(l.Units)
		observations = strconv.Itoa(l.Observations)
	}
	value, low, high := bounds(l.Difference)
	return []string{
		asText(experiment), l.section, asText(l.segment), asText(l.metric), asText(l.Arm), units, observations,
		number(l.Mean), value, low, high, number(l.P), string(l.Finding), asText(l.note),
	}
}

func bounds(interval *stats.Interval) (value, low, high string) {
	if interval == nil {
		return "", "", ""
	}
	return number(&interval.Value), number(&interval.Low), number(&interval.High)
}

func number(x *float64) string {
	if x == nil {
		return ""
	}
	return strconv.FormatFloat(*x, 'g', 8, 64)
}

// notText matches what a spreadsheet would run as a formula, or turn into a number or a date.
var notText = regexp.MustCompile(`^([=+\-@\s]|\d[\d.eE-]*$)`)

// asText keeps a cell text in a spreadsheet.
func asText(cell string) string {
	if notText.MatchString(cell) {
		return "'" + cell
	}
	return cell
}
