package learn

import (
	"fmt"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/internal/detect"
	"glossa/policies/reading"
	"glossa/policies/table"
)

// Rows returns a row for each recommendation that changes something.
func Rows(run *samples.Run, recommendations []Recommendation) (rows []table.Row) {
	for _, r := range recommendations {
		language := detect.ByTag(r.Language)
		if r.Learnt == r.Current {
			continue
		}
		row := table.Row{
			When: table.When{
				Models: []string{run.Model}, Task: reading.Task(r.Task), Languages: []detect.Language{language},
			},
			Instruction: r.Learnt.Instruction, Examples: &r.Learnt.Examples, Evidence: r.evidence(run),
		}
		if r.Task == dataset.Classify {
			row.LabelPivot = &r.Learnt.Pivot
		}
		rows = append(rows, row)
	}
	return rows
}

func (r Recommendation) evidence(run *samples.Run) string {
	basis := fmt.Sprintf("%d items", r.Picked)
	if r.Pooled {
		basis = "the task's languages together"
	}
	return fmt.Sprintf("Learnt from eval run %s of %s, and picked on %s. "+
		"Gain over the earlier choice (%s) on %d held-out items: %s.",
		run.Signature, run.Date, basis, r.Current, r.HeldOut, r.gainText())
}

func (r Recommendation) gainText() string {
	if r.Gain == nil {
		return "unknown"
	}
	return fmt.Sprintf("%+.1f points, 95%% interval %+.1f to %+.1f", r.Gain.Value, r.Gain.Low, r.Gain.High)
}
