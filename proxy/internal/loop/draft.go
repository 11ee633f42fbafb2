package loop

// A Draft is what one attempt said, as far as it was read. Unlike a record, it is message text.
type Draft struct {
	// Text leaves out any reasoning, which took up Start bytes before it.
	Text  string
	Start int
	// Reminder is the one that was added to the attempt's request.
	Reminder string
	// Delivered is set for the attempt that the client's answer ends with.
	Delivered bool
}

// showDrafts tells the call's OnDrafts, if it is set, what each attempt said.
func (x *exchange) showDrafts() {
	if x.OnDrafts == nil || x.Facts == nil {
		return
	}
	drafts := make([]Draft, len(x.attempts))
	for i, a := range x.attempts {
		text, answer := a.text()
		drafts[i] = Draft{
			Text: text[answer:], Start: answer, Reminder: a.step.Reminder,
			Delivered: x.current != nil && a == x.current.author(),
		}
	}
	x.OnDrafts(drafts)
}
