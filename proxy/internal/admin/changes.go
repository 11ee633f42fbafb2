package admin

import (
	"encoding/json"
	"strings"

	"glossa/proxy/internal/loop"
	"glossa/proxy/internal/record"
)

// planned and attempted are what the playground shows before an answer and after it.
type planned struct {
	Preview
	Edits []edit
}

type attempted struct {
	Record   record.Record
	Attempts []attempt
}

// An edit is a turn that Glossa added or changed.
// A reminder after "Hola" gives Kept "Hola" and After "Answer in Spanish."; a new wording gives Removed and After.
type edit struct {
	Role, Removed       string
	Before, Kept, After string
}

// edits lists how the turns of a planned body differ from those asked.
// Policies never drop a turn, and add only examples.
func edits(asked []turn, body []byte) (changed []edit) {
	var sent chat
	_ = json.Unmarshal(body, &sent) // an edit of what the playground wrote
	for i, t := range sent.Messages {
		spare := len(sent.Messages)-i > len(asked)
		switch {
		case len(asked) > 0 && t == asked[0]:
			asked = asked[1:]
		case len(asked) == 0 || t.Role != asked[0].Role || (spare && t.Role != "system"):
			changed = append(changed, edit{Role: t.Role, After: t.Content})
		default:
			changed = append(changed, rewritten(asked[0].Content, t))
			asked = asked[1:]
		}
	}
	return changed
}

func rewritten(old string, t turn) edit {
	if before, after, kept := strings.Cut(t.Content, old); kept {
		return edit{Role: t.Role, Before: strings.TrimSpace(before), Kept: old, After: strings.TrimSpace(after)}
	}
	return edit{Role: t.Role, Removed: old, After: t.Content}
}

// An attempt is a record's, with its text if the client did not get all of that.
type attempt struct {
	record.Attempt
	Reminder, Kept, Dropped string
}

func (o Outcome) attempts() []attempt {
	attempts := make([]attempt, len(o.Record.Attempts))
	for i, made := range o.Record.Attempts {
		attempts[i].Attempt = made
		if i < len(o.Drafts) {
			attempts[i].quote(o.Drafts[i])
		}
	}
	return attempts
}

func (a *attempt) quote(draft loop.Draft) {
	a.Reminder = draft.Reminder
	switch {
	case draft.Delivered:
	case a.Used:
		cut := min(max(0, a.Offset-draft.Start), len(draft.Text))
		a.Kept, a.Dropped = draft.Text[:cut], draft.Text[cut:]
	default:
		a.Dropped = draft.Text
	}
}
