package policies

import (
	"cmp"
	"slices"
	"strings"

	"glossa/internal/detect"
	"glossa/internal/wire"
	"glossa/policies/reading"
)

// sharedEdits are those that every attempt has.
type sharedEdits struct {
	// instructedIn is the language that the task is now put in, if a policy chose one.
	instructedIn detect.Language
	// askedLabels are the labels that the model is asked for, if they are not the app's.
	askedLabels []string
	rewrite     *wire.Rewrite
	// restatement is our wording of the task, and aid is more that the model should know.
	restatement, aid string
	// reasoning is the first words of the model's reasoning.
	reasoning string
	// earlier are the reminders that earlier requests of the conversation had.
	earlier   []wire.Addition
	examples  []wire.Exchange
	model     string
	maxTokens int
}

// Edits returns how the step's request differs from the client's, apart from what depends on the server.
func (p *Plan) Edits(facts *Facts, step Step) wire.Edits {
	if step.Move == Unedited {
		return wire.Edits{}
	}
	edits := wire.Edits{
		Earlier: p.earlier, Rewrite: p.rewrite, Examples: p.examples,
		Model: p.model, MaxTokens: p.maxTokens, Temperature: step.Temperature,
	}
	added := strings.Join(nonEmpty(p.aid, p.restatement, step.Reminder), "\n\n")
	if added != "" && facts.addsBefore(facts.Conversation.Addressee()) {
		edits.Before = added
	} else {
		edits.After = added
	}
	return edits
}

// Model returns the model that the plan asks in place of the client's, or "".
func (p *Plan) Model() string { return p.model }

// MaxTokens returns the limit on tokens that the plan sets in place of the client's, or 0.
func (p *Plan) MaxTokens() int { return p.maxTokens }

// Reasoning returns the words that the model's reasoning is to begin with, or "".
func (p *Plan) Reasoning() string { return p.reasoning }

// addsBefore reports whether a sentence after a user turn could be taken for part of
// a text to work on, or for the start of an answer field that the app left open.
func (f *Facts) addsBefore(turn *wire.Message) bool {
	if f.Reworks || f.Request.API == wire.Completions || f.Task == reading.Classify ||
		f.Task == reading.Summarize || f.Task == reading.Translate {
		return true
	}
	if turn == nil || len(turn.Parts) == 0 {
		return false
	}
	text := strings.TrimSpace(turn.Parts[len(turn.Parts)-1].String())
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
}

// added returns the sentences of ours that the step's request holds. An answer must not repeat them.
func (p *Plan) added(step Step) []string {
	if step.Move == Unedited {
		return nil
	}
	added := nonEmpty(p.restatement, step.Reminder)
	// A weak model parrots a reminder in parts. A shorter clause could be chance, and one of a task could be a label.
	const shortestClause = 20 // bytes
	endsClause := func(r rune) bool { return strings.ContainsRune(",;，；、،؛", r) }
	for clause := range strings.FieldsFuncSeq(step.Reminder, endsClause) {
		clause = strings.TrimSpace(clause)
		if len(clause) >= shortestClause && clause != step.Reminder && !p.guardsForm {
			added = append(added, clause)
		}
	}
	return added
}

// WithoutOurWords returns an answer to the step's request, less any exact copy of the sentences that were added to it.
func (p *Plan) WithoutOurWords(step Step, answer string) string {
	for _, sentence := range p.added(step) {
		answer = strings.ReplaceAll(answer, sentence, "")
	}
	return answer
}

func nonEmpty(texts ...string) (kept []string) {
	for _, text := range texts {
		if text != "" && !slices.Contains(kept, text) {
			kept = append(kept, text)
		}
	}
	return kept
}

// Edited reports whether the first attempt differs from the client's request.
func (p *Plan) Edited() bool {
	return len(p.examples) > 0 || len(p.earlier) > 0 || p.rewrite != nil || p.maxTokens > 0 ||
		cmp.Or(p.restatement, p.aid, p.reasoning, p.model, p.First.Reminder) != ""
}

// RemindsEarlier reports whether earlier turns of the conversation get a reminder.
func (p *Plan) RemindsEarlier() bool { return len(p.earlier) > 0 }

// Simpler returns the plan to follow when the server refuses this one's first attempt, which an edit may have
// pushed past the context or into a template's objection. It reports false if that attempt edits nothing.
func (p Plan) Simpler() (Plan, bool) {
	switch {
	case !p.Edited():
		return p, false
	case len(p.examples) > 0:
		p.examples, p.First.Move = nil, NoExamples
	default:
		p.sharedEdits, p.First = sharedEdits{}, Step{Move: Unedited}
	}
	return p, true
}

// safeFor returns the plan without the edits that could turn the request's answer, or the next one, into an error.
func (p Plan) safeFor(request *wire.Request) Plan {
	var why string
	switch {
	case request.SideEffects:
		why = "this request can have effects, so an edit that the server refused could not be undone"
	case request.Signed:
		why = "the server signs its reasoning over the prompt, so an edit would break the next turn"
		p.unsignedLadder = p.Ladder
		p.Ladder = resampling(p.Ladder)
		p.FormLadder = resampling(p.FormLadder)
	default:
		return p
	}
	p.sharedEdits, p.First, p.Pivot = sharedEdits{}, Step{Move: First}, ""
	for i, reason := range p.Reasons {
		if reason.Fired {
			p.Reasons[i] = Reason{Policy: reason.Policy, Why: why}
		}
	}
	return p
}

// resampling returns the ladder with the client's own prompt on every step.
func resampling(ladder []Step) (plain []Step) {
	for _, step := range ladder {
		plain = append(plain, Step{Move: step.Move})
	}
	return plain
}
