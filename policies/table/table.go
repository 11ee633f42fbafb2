// Package table holds the policy table: which prompting choices suit which model, task and
// language, and on what evidence. docs/policies.md describes the files.
package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

// A Table answers look-ups from its rows. It is safe for concurrent use.
type Table struct {
	rows []Row
	// rules lists for each content language the rules that admit it, the most specific first.
	rules map[detect.Language][]*rule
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
	t := &Table{rows: slices.Clone(rows), rules: map[detect.Language][]*rule{}}
	var rules []*rule
	for i := range slices.Backward(t.rows) {
		if err := t.rows[i].Validate(); err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		rules = append(rules, rulesOf(&t.rows[i])...)
	}
	slices.SortStableFunc(rules, func(a, b *rule) int {
		return cmp.Or(cmp.Compare(b.model.weight, a.model.weight),
			cmp.Compare(b.row.When.weight(), a.row.When.weight()))
	})
	for _, language := range append([]detect.Language{detect.Unknown}, detect.Languages()...) {
		for _, r := range rules {
			if admits(r.row.When.Languages, language) && admits(r.row.Reach, language) {
				t.rules[language] = append(t.rules[language], r)
			}
		}
	}
	return t, nil
}

// Rows returns the rows in the order in which they were given.
func (t *Table) Rows() []Row { return slices.Clone(t.rows) }

// Lookup returns the settings for a request.
func (t *Table) Lookup(key Key) Choice {
	choice := Choice{Instruction: Setting[Instruction]{Value: Keep}}
	if len(key.Model) > longestName {
		return choice
	}
	key.Model = strings.ToLower(key.Model)
	pairs := pairsOf(key.Model)
	for _, r := range t.rules[key.Language] {
		if pairs.covers(&r.model.pairs) && r.fits(&key, &pairs) {
			choice.take(r.row)
		}
	}
	return choice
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
