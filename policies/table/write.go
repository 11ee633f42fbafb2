package table

import (
	"fmt"
	"io"

	"glossa/internal/yamlfile"
	"glossa/policies/reading"
)

type writtenRow struct {
	When        writtenWhen   `yaml:"when,omitempty,flow"`
	Reach       any           `yaml:"reach,omitempty,flow"`
	Instruction Instruction   `yaml:"instruction,omitempty"`
	Examples    *bool         `yaml:"examples,omitempty"`
	LabelPivot  *bool         `yaml:"label_pivot,omitempty"`
	Model       string        `yaml:"model,omitempty"`
	ViaEnglish  *bool         `yaml:"via_english,omitempty"`
	Translator  *bool         `yaml:"translator,omitempty"`
	Evidence    yamlfile.Text `yaml:"evidence"`
}

type writtenWhen struct {
	Model    any          `yaml:"model,omitempty"`
	Except   any          `yaml:"except,omitempty"`
	Task     reading.Task `yaml:"task,omitempty"`
	Language any          `yaml:"language,omitempty"`
	Source   any          `yaml:"source,omitempty"`
}

// Write writes a file that Load reads back as the same rows. It writes nothing if one is faulty.
func Write(w io.Writer, rows []Row) error {
	written := make([]writtenRow, len(rows))
	for i, r := range rows {
		if err := r.Validate(); err != nil {
			return fmt.Errorf("row %d: %w", i+1, err)
		}
		when := writtenWhen{
			Model: oneOrList(r.When.Models), Except: oneOrList(r.When.Except), Task: r.When.Task,
			Language: oneOrList(r.When.Languages), Source: oneOrList(r.When.Sources),
		}
		written[i] = writtenRow{
			When: when, Reach: oneOrList(r.Reach), Evidence: yamlfile.Text(r.Evidence),
			Instruction: r.Instruction, Examples: r.Examples, LabelPivot: r.LabelPivot,
			Model: r.Model, ViaEnglish: r.ViaEnglish, Translator: r.Translator,
		}
	}
	if err := format().Write(w, written); err != nil {
		return fmt.Errorf("write policy table: %w", err)
	}
	return nil
}

func oneOrList[T any](values []T) any {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = fmt.Sprint(value)
	}
	switch len(texts) {
	case 0:
		return nil
	case 1:
		return texts[0]
	}
	return texts
}
