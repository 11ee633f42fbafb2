package policies

import (
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/reading"
)

const reminderName = "reminder"

// Reminder adds one sentence that names the expected language to a risky request.
// The language must be firm, or else the model must have confirmed that it keeps missing it.
//
// The Thai case study of language confusion found that wrong-language answers soar when the
// context and the wanted output differ in language. It measured English and Thai on models of
// 7 to 9B, and did not test a reminder; that one helps is our own finding to make.
type Reminder struct{}

// Validate implements Policy.
func (*Reminder) Validate() error { return nil }

// Apply implements Policy.
func (*Reminder) Apply(facts *Facts, plan Plan) Plan {
	if !facts.steerable() || facts.followsContent() {
		return plan
	}
	reason := Reason{Policy: reminderName}
	// A turn that only the server holds may have asked for any language.
	if facts.Certainty() == reading.Guess && (!facts.Failing || facts.Request.Unseen || facts.mayWantAnother()) {
		reason.Why = "the language is a guess, so the request is left as it is"
		return plan.because(reason)
	}
	// A translation names its language already, and a reminder made SmolLM3-3B copy the source more often.
	if facts.Task == reading.Translate && !facts.Failing {
		reason.Why = "a request for a translation names its language already"
		return plan.because(reason)
	}
	reminder, firm := facts.steering()
	if facts.Conversation.Ongoing() {
		plan.earlier = facts.earlierReminders(reminder)
	} else {
		reason.Why = openingRisk(facts)
	}
	if reason.Why == "" {
		reason.Why = facts.turnRisk(facts.Conversation.Addressee())
	}
	if reason.Why == "" && (plan.rewrite != nil || plan.restatement != "") && plan.instructedIn != facts.Expected {
		reason.Why = "the prompt is now in another language than the answer must be"
	}
	switch {
	case reason.Why != "" && facts.Conversation.Addressee() != nil:
	case plan.RemindsEarlier():
		reason.Fired, reason.Why = true, "earlier turns keep their reminders, so that the server's cache holds"
		return plan.because(reason)
	default:
		reason.Why = "the request is in one language, so it needs no reminder"
		return plan.because(reason)
	}
	plan.First.Reminder, reason.Fired = reminder, true
	if len(plan.Ladder) > 0 && plan.Ladder[0].Move == Retry {
		plan.Ladder = slices.Clone(plan.Ladder)
		plan.Ladder[0].Reminder = firm // the mild one will have been tried
	}
	return plan.because(reason)
}

// mayWantAnother reports whether this request gives cause to doubt a guess, whatever others with its template
// have confirmed. A reminder would take away the right answer that the guard is bound to leave alone.
func (f *Facts) mayWantAnother() bool {
	if f.Expected == detect.English {
		return f.isOther(f.Context) || len(f.Also) > 0
	}
	return f.Tolerates(detect.English)
}

// openingRisk says why the reading of a new conversation makes a wrong language likely, or returns "".
func openingRisk(facts *Facts) string {
	switch {
	case facts.isOther(facts.Context):
		return "the context is in another language than the answer must be"
	case facts.isOther(facts.Instruction):
		return "the instruction is in another language than the answer must be"
	}
	return ""
}

// turnRisk says why a user turn needs a reminder, or returns "". It goes by that turn and the system prompt
// alone, so that a turn gets the same answer in each later request, and each prompt extends the one before.
func (f *Facts) turnRisk(turn *wire.Message) string {
	first := &f.Conversation.Messages[0]
	switch {
	case f.unseen != "":
		return f.unseen
	case f.Failing:
		return "this model's first attempts at this prompt keep failing in this language"
	case turn != nil && f.hasOtherLanguage(turn):
		return "the user's turn has another language than the answer must have"
	case first.Role == wire.System && f.hasOtherLanguage(first):
		return "the instruction is in another language than the answer must be"
	}
	return ""
}

// earlierReminders returns the reminders that earlier user turns had when they were the last. The client
// does not send them back. They stop at an answer in another language, for which that may have been wanted.
func (f *Facts) earlierReminders(reminder string) (earlier []wire.Addition) {
	messages, last := f.Conversation.Messages, f.Conversation.Addressee()
	everyTurn := f.turnRisk(nil) != ""
	answered := false // an answer follows, and no user turn before that
	for i := len(messages) - 1; i >= 0; i-- {
		turn := &messages[i]
		switch {
		case turn.Role == wire.Assistant && f.endsTurnInOther(i):
			return earlier
		case turn.Role == wire.Assistant:
			answered = true
		case turn.Role == wire.User:
			if answered && turn != last && len(turn.Parts) > 0 && (everyTurn || f.hasOtherLanguage(turn)) {
				earlier = append(earlier, f.addition(i, reminder))
			}
			answered = false
		}
	}
	return earlier
}

// endsTurnInOther reports whether a message is an answer to the user, and starts in another language than the
// expected one. What a model writes between tool calls is often English, whatever was wanted.
func (f *Facts) endsTurnInOther(index int) bool {
	messages := f.Conversation.Messages
	answer := &messages[index]
	if len(answer.Parts) == 0 || index+1 == len(messages) || messages[index+1].Role != wire.User {
		return false
	}
	return f.isOther(detect.Detect(strings.ToValidUTF8(answer.Parts[0].Head(sampleSize), "")).Language)
}

func (f *Facts) addition(message int, text string) wire.Addition {
	if f.addsBefore(&f.Conversation.Messages[message]) {
		return wire.Addition{Message: message, Before: text}
	}
	return wire.Addition{Message: message, After: text}
}

// sampleSize is how many bytes show the language of a place in a turn.
const sampleSize = 160

// hasOtherLanguage reports whether one of five places in a turn has a language that the answer may not have.
func (f *Facts) hasOtherLanguage(turn *wire.Message) bool {
	text := turn.Text()
	rest := max(0, len(text)-sampleSize)
	for _, start := range slices.Compact([]int{0, rest / 4, rest / 2, rest * 3 / 4, rest}) {
		sample := strings.ToValidUTF8(text[start:min(len(text), start+sampleSize)], "")
		if f.isOther(detect.Detect(sample).Language) {
			return true
		}
	}
	return false
}

func (f *Facts) isOther(language detect.Language) bool {
	return language != detect.Unknown && language != f.Expected && !slices.Contains(f.Also, language)
}
