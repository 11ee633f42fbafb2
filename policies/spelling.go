package policies

import (
	"cmp"
	"regexp"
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

// MapsLabels reports whether the model is asked for other labels than the app's.
func (p *Plan) MapsLabels() bool { return p.askedLabels != nil }

// Respell returns a whole answer with its label as the app spelt it. Where labels are mapped, the
// label need not be all of the answer.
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
	line, rest, _ := strings.Cut(strings.TrimLeftFunc(answer, unicode.IsSpace), "\n")
	if label, ok := p.spellings[fold(line)]; ok {
		return label + "\n" + rest
	}
	return p.respellFirstMention(answer)
}

// respellFirstMention maps the first label that stands as words of its own. Any later one belongs to the explanation.
func (p *Plan) respellFirstMention(answer string) string {
	names := make([]string, len(p.askedLabels))
	for i, label := range p.askedLabels {
		names[i] = regexp.QuoteMeta(label)
	}
	mention := regexp.MustCompile(`(?i)(?:^|[^\pL\pN])(` + strings.Join(names, "|") + `)(?:$|[^\pL\pN])`)
	mention.Longest()
	at := mention.FindStringSubmatchIndex(answer)
	if at == nil {
		return answer
	}
	said := answer[at[2]:at[3]]
	return answer[:at[2]] + cmp.Or(p.spellings[fold(said)], said) + answer[at[3]:]
}

// fold reduces a short answer to what matters in it: no case, no surrounding punctuation or
// emphasis, one form of each character, and single spaces.
func fold(text string) string {
	text = strings.ToLower(norm.NFKC.String(text))
	text = strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || (unicode.IsPunct(r) && r != '-') || r == '`' })
	if !strings.ContainsFunc(text, unicode.IsSpace) {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}
