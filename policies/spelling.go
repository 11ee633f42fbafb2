package policies

import (
	"cmp"
	"regexp"
	"slices"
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
	plan = plan.holding()
	if plan.askedLabels != nil {
		// A label that the app has never heard of must not get out for being slow.
		plan.Hold = &Hold{Deadline: plan.Hold.Deadline, Time: time.Hour, Bytes: 1 << 20}
	}
	return plan
}

// Respells reports whether Respell may change an answer, which must then be held whole.
func (p *Plan) Respells() bool { return p.spellings != nil }

// MapsLabels reports whether the model is asked for other labels than the app's.
func (p *Plan) MapsLabels() bool { return p.askedLabels != nil }

// Respell returns a whole answer with its label as the app spelt it. A format around the label stays,
// since the app may have asked for it. Where labels are mapped, the label need not be all of the answer.
func (p *Plan) Respell(answer string) string {
	label, known := p.spellings[fold(answer)]
	if known && !isDressed(answer, label) {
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
	if label, ok := p.spellings[fold(line)]; ok && !isDressed(line, label) {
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
	label := cmp.Or(p.spellings[fold(said)], said)
	if isUpper(said) && !slices.Contains(p.askedLabels, said) {
		label = strings.ToUpper(label)
	}
	return answer[:at[2]] + label + answer[at[3]:]
}

// isDressed reports whether an answer that folds to a label has a format: brackets, quotation marks or capitals.
// Bold type, a capital first letter and a full stop are none, since chat models add those unasked.
func isDressed(answer, label string) bool {
	const habits = " \t\r\n*.。!！"
	said := strings.Trim(answer, habits)
	if said == strings.Trim(label, habits) {
		return false
	}
	return strings.TrimFunc(said, isOrnament) != said || isUpper(said) && !isUpper(label)
}

func isUpper(text string) bool { return text == strings.ToUpper(text) && text != strings.ToLower(text) }

// isOrnament reports whether a character may stand around an answer without being part of it.
func isOrnament(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsPunct(r) && r != '-' || strings.ContainsRune("`<>", r)
}

// fold reduces a short answer to what matters in it: no case, no surrounding punctuation or
// emphasis, one form of each character, and single spaces.
func fold(text string) string {
	text = strings.ToLower(norm.NFKC.String(text))
	text = strings.TrimFunc(text, isOrnament)
	if !strings.ContainsFunc(text, unicode.IsSpace) {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}
