package policies

import (
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"glossa/internal/wire"
)

// canRespell reports whether the label in an answer can be found and replaced. Log probabilities
// would still describe the model's spelling, and a grammar may demand the app's.
func (f *Facts) canRespell() bool {
	a, r := &f.Assignment, f.Request
	return (a.Bare || a.JSON || r.JSON) && !r.Logprobs && !r.Tools && !r.FixesValues
}

// respell makes the plan hold the answer, and write the app's own label in place of the model's spelling of it.
func (f *Facts) respell(plan Plan) Plan {
	labels := f.Assignment.Labels
	plan.spellings = make(map[string]string, 2*len(labels))
	for _, names := range [...][]string{f.englishLabels(), labels, plan.askedLabels} { // the later win
		for i, name := range names {
			plan.spellings[fold(name)] = labels[i]
		}
	}
	for _, label := range labels {
		if plan.askedLabels == nil && plan.spellings[fold(label)] != label {
			plan.spellings = nil // labels such as A+ and A- differ only in what folding drops
			return plan
		}
	}
	if plan = plan.holding(); plan.askedLabels != nil {
		// A label that the app has never heard of must not get out for being slow.
		plan.Hold = &Hold{Deadline: plan.Hold.Deadline, Time: time.Hour, Bytes: 1 << 20}
	}
	return plan
}

// Respells reports whether Respell may change an answer, which must then be held whole.
func (p *Plan) Respells() bool { return p.spellings != nil }

// Respell returns a whole answer with its label as the app spelt it. In JSON, and after a pivot
// on the first line, the label need not be all of the answer.
func (p *Plan) Respell(answer string) string {
	if label, ok := p.spellings[fold(answer)]; ok {
		return label
	}
	if p.askedLabels == nil {
		return answer
	}
	if respelt, ok := wire.MapStringValues(answer, func(_, value string) (string, bool) {
		label, ok := p.spellings[fold(value)]
		return label, ok
	}); ok {
		return respelt
	}
	line, rest, _ := strings.Cut(strings.TrimSpace(answer), "\n")
	if label, ok := p.spellings[fold(line)]; ok {
		return label + "\n" + rest
	}
	return answer
}

// fold reduces a short answer to what matters in it: no case, no surrounding punctuation or
// emphasis, one form of each character, and single spaces.
func fold(text string) string {
	text = strings.ToLower(norm.NFKC.String(text))
	text = strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || (unicode.IsPunct(r) && r != '-') || r == '`' })
	return strings.Join(strings.Fields(text), " ")
}
