package learn

import (
	"fmt"

	"glossa/evalsuite/dataset"
	"glossa/evalsuite/samples"
	"glossa/internal/detect"
	"glossa/policies/reading"
	"glossa/policies/table"
)

// Rows returns a row for each lesson that changes something.
func Rows(run *samples.Run, lessons []Lesson) (rows []table.Row) {
	for _, l := range lessons {
		language, _ := detect.Parse(l.Language)
		if l.Learnt == l.Current {
			continue
		}
		row := table.Row{
			When: table.When{
				Models: []string{run.Model}, Task: reading.Task(l.Task), Languages: []detect.Language{language},
			},
			Instruction: l.Learnt.Instruction, Examples: &l.Learnt.Examples, Evidence: l.evidence(run),
		}
		if l.Task == dataset.Classify {
			row.LabelPivot = &l.Learnt.Pivot
		}
		rows = append(rows, row)
	}
	return rows
}

func (l Lesson) evidence(run *samples.Run) string {
	basis := fmt.Sprintf("%d items", l.Picked)
	if l.Pooled {
		basis = "the task's languages together"
	}
	return fmt.Sprintf("Learnt from eval run %s of %s, and picked on %s. "+
		"Gain over the earlier choice (%s) on %d held-out items: %s.",
		run.Signature, run.Date, basis, l.Current, l.HeldOut, l.gainText())
}

func (l Lesson) gainText() string {
	if l.Gain == nil {
		return "unknown"
	}
	return fmt.Sprintf("%+.1f points, 95%% interval %+.1f to %+.1f", l.Gain.Value, l.Gain.Low, l.Gain.High)
}
