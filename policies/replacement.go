package policies

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"glossa/internal/detect"
	"glossa/internal/wire"
)

// An Answer is what one attempt has said so far, without its reasoning.
type Answer struct {
	Text string
	// Ended is set once no more text will come, and CutOff if a limit on tokens ended it.
	Ended, CutOff bool
}

// A Loss says why a replacement is not adopted. It holds no message text, so it is safe to log.
type Loss string

// The losses that comparing two texts can show.
const (
	LosesEnd    Loss = "cut_off"
	LosesText   Loss = "too_short"
	LosesJSON   Loss = "json"
	LosesFormat Loss = "format"
	Refuses     Loss = "refusal"
)

const (
	// Two samples of one model often differ threefold in length, so only a retry that is this
	// many times shorter counts as a scrap. A continuation has less room, since its start is given.
	retryShrink, continuationShrink = 6, 2
	// A streamed replacement is judged on its start. That must be long enough to show a refusal,
	// and need never be longer than a paragraph. Both are in letters.
	shortestStart, longestStart = 60, 600
)

// A Replacement is a candidate beside the answer that it would replace.
type Replacement struct {
	Old, New Answer
	// Found is the language that the old answer was wrongly in.
	Found detect.Language
	// Kept is how many bytes a continuation shares with the old answer. It is 0 for a retry.
	Kept int
	// Tight is set if the limit on tokens leaves a longer answer little room.
	Tight bool
}

// Loses says what the client would lose by the replacement, or "" if nothing. known is false while that
// depends on text that is still to come.
func (f *Facts) Loses(r Replacement) (loss Loss, known bool) {
	if f.Assignment.short() { // a word may well replace a paragraph, and has a check of its own
		return "", true
	}
	isJSON := f.Request.JSON || opensJSON(r.Old.Text)
	if !r.New.Ended && (isJSON || r.Tight) {
		return "", false
	}
	old, added := letters(r.Old.Text[r.Kept:]), letters(r.New.Text[r.Kept:])
	shrink := retryShrink
	if r.Kept > 0 {
		shrink = continuationShrink
	}
	switch {
	case !r.New.Ended && added < min(max(old/shrink, shortestStart), longestStart):
		return "", false
	case r.New.CutOff && !r.Old.CutOff:
		return LosesEnd, r.Old.Ended
	case added < longestStart && f.onlyNewApologises(r):
		return Refuses, r.New.Ended // an answer may open with regret and then help
	case r.New.Ended && added < old/shrink:
		return LosesText, true
	case r.New.Ended && r.Kept > 0 && !r.Old.Ended && added < longestStart:
		return "", false // the old answer may have much more to say
	}
	return f.losesShape(r, isJSON)
}

// losesShape is Loses for what a program reads the answer by.
func (f *Facts) losesShape(r Replacement, isJSON bool) (loss Loss, known bool) {
	switch {
	case isJSON && !r.Old.CutOff && losesJSON(r.Old, r.New):
		return LosesJSON, true
	case f.Request.Tools && r.Kept == 0 && opensCall(r.New.Text) && !opensCall(r.Old.Text):
		return LosesFormat, true
	case f.losesFormat(r.Old.Text, r.New.Text):
		return LosesFormat, r.New.Ended
	}
	return "", true
}

func (f *Facts) onlyNewApologises(r Replacement) bool {
	return f.apologises(r.New.Text[r.Kept:], f.Expected) && !f.apologises(r.Old.Text[r.Kept:], r.Found)
}

// apologises reports whether a text in the language opens as refusals do.
func (f *Facts) apologises(text string, language detect.Language) bool {
	const opening = 200 // bytes
	start := strings.ToLower(text[:min(len(text), opening)])
	pack := f.Packs.Get(language)
	opensWith := func(words string) bool { return strings.Contains(start, words) }
	return pack != nil && slices.ContainsFunc(pack.Refusals, opensWith)
}

// letters measures a text so that translations come out about alike. A Chinese or Japanese
// character stands for about three letters, and a Korean syllable for two.
func letters(text string) (count int) {
	for _, r := range strings.TrimSpace(text) {
		switch {
		case r < '\u3000':
			count++
		case unicode.Is(unicode.Hangul, r):
			count += 2
		default:
			count += 3
		}
	}
	return count
}

// unfenced returns the text less a code fence for JSON around it.
func unfenced(text string) string {
	text = strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(text), "```json"), "```")
	return strings.TrimSpace(strings.TrimSuffix(text, "```"))
}

var jsonOpening = regexp.MustCompile(`^(\{\s*"|\[\s*["{\[])`)

func opensJSON(text string) bool { return jsonOpening.MatchString(unfenced(text)) }

// opensCall reports a text that starts with a tag or with JSON, as a tool call does that the server has not parsed.
func opensCall(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "<") || opensJSON(text)
}

// losesJSON reports whether a program that reads the old answer, as it is or as it promises to be, could fail
// on the new.
func losesJSON(old, replacement Answer) bool {
	before, after := unfenced(old.Text), unfenced(replacement.Text)
	if old.Ended && !gjson.Valid(before) {
		return false
	}
	if !gjson.Valid(after) || (gjson.Valid(old.Text) && !gjson.Valid(replacement.Text)) {
		return true
	}
	members := gjson.Parse(after).Map()
	for key := range gjson.Parse(before).Map() {
		if _, kept := members[key]; !kept {
			return true
		}
	}
	return false
}

// marker matches what apps parse answers by: a tag, or a label that starts a line.
var marker = regexp.MustCompile(`(?m)</?[A-Za-z][\w-]*>|^[A-Z][A-Za-z_ ]{1,24}:`)

// maxMarkers bounds the searches of the request.
const maxMarkers = 16

// losesFormat reports whether the new text lacks the old one's code block, or a marker that the request asks for.
func (f *Facts) losesFormat(old, replacement string) bool {
	if strings.Contains(old, "```") && !strings.Contains(replacement, "```") && !opensJSON(old) {
		return true
	}
	return slices.ContainsFunc(marker.FindAllString(old, maxMarkers), func(found string) bool {
		return !strings.Contains(replacement, found) && f.shows(found)
	})
}

// shows reports whether the app or the user wrote the marker. One that ends the prompt opens
// the answer's field, and the model need not repeat it.
func (f *Facts) shows(found string) bool {
	for i := range f.Request.Messages {
		message := &f.Request.Messages[i]
		text := strings.TrimSuffix(strings.TrimSpace(message.Text()), found)
		if (message.Role == wire.System || message.Role == wire.User) && strings.Contains(text, found) {
			return true
		}
	}
	return false
}
