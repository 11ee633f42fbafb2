// Package table holds the policy table: which prompting choices suit which model, task and
// language, and on what evidence. docs/policies.md describes the files.
package table

import (
	"fmt"
	"hash/maphash"
	"slices"

	"glossa/internal/detect"
	"glossa/internal/memo"
	"glossa/policies/reading"
)

// A Table answers look-ups from its rows. It is safe for concurrent use.
type Table struct {
	rows []Row
	// rules has the most specific first.
	rules   []rule
	choices memo.Cache[Choice]
}

// A Key describes a request.
type Key struct {
	Model string
	Task  reading.Task
	// Language is the content's. For a translation it is the target, and Source is the source.
	Language, Source detect.Language
}

// A Choice holds each setting from the most specific row that gives it.
type Choice struct {
	// Instruction is Keep where no row gives it.
	Instruction Setting[Instruction]
	Examples    Setting[bool]
	LabelPivot  Setting[bool]
	Model       Setting[string]
	ViaEnglish  Setting[bool]
	Translator  Setting[bool]
}

// A Setting is a value and the row that it came from, which is nil if no row gives it.
// The row belongs to the table and must not be changed.
type Setting[T any] struct {
	Value T
	Row   *Row
}

// Evidence returns the evidence of the setting's row, or "" if it has no row.
func (s Setting[T]) Evidence() string {
	if s.Row == nil {
		return ""
	}
	return s.Row.Evidence
}

func (s *Setting[T]) offer(value *T, row *Row) {
	if s.Row == nil && value != nil {
		s.Value, s.Row = *value, row
	}
}

// New returns a table of these rows alone. Of two equally specific rows, the later wins.
func New(rows []Row) (*Table, error) {
	t := &Table{rows: slices.Clone(rows)}
	for i := range slices.Backward(t.rows) {
		row := &t.rows[i]
		if err := row.Validate(); err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		for _, pattern := range row.When.Models {
			t.rules = append(t.rules, rule{pattern, row})
		}
		if len(row.When.Models) == 0 {
			t.rules = append(t.rules, rule{"*", row})
		}
	}
	slices.SortStableFunc(t.rules, func(a, b rule) int { return b.weight() - a.weight() })
	return t, nil
}

// Rows returns the rows in the order in which they were given.
func (t *Table) Rows() []Row { return slices.Clone(t.rows) }

// Lookup returns the settings for a request. It remembers them, so a long table costs no more than a short one.
func (t *Table) Lookup(key Key) Choice {
	hash := memo.NewHash()
	maphash.WriteComparable(&hash, key)
	return t.choices.ByKey(hash.Sum64(), func() Choice {
		choice := Choice{Instruction: Setting[Instruction]{Value: Keep}}
		for _, r := range t.rules {
			if len(key.Model) <= longestName && r.fits(key) {
				choice.take(r.row)
			}
		}
		return choice
	})
}

// take fills the settings that are still open.
func (c *Choice) take(row *Row) {
	if row.Instruction != "" {
		c.Instruction.offer(&row.Instruction, row)
	}
	if row.Model != "" {
		c.Model.offer(&row.Model, row)
	}
	c.Examples.offer(row.Examples, row)
	c.LabelPivot.offer(row.LabelPivot, row)
	c.ViaEnglish.offer(row.ViaEnglish, row)
	c.Translator.offer(row.Translator, row)
}
