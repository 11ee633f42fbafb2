package loop

import "glossa/policies"

// Claude signs its reasoning over the prompt, and refuses a later request in which the turns before that reasoning
// differ. The client sends those back without our edits, so it must never get reasoning that was signed over one.
// A plan has no edits if the request asks for such reasoning. But many models reason unasked, which only shows here.

// noteSigned notes that the attempt has such reasoning, unless its server only imitates the format.
func (x *exchange) noteSigned(a *attempt) {
	if a.server != nil && a.server.Kind().MaySign() {
		a.signed = true
		x.History.noteSigner(x.thinkerOf(a))
	}
}

// signedOverEdit reports whether the attempt has reasoning that would break the client's next turn.
func (x *exchange) signedOverEdit(a *attempt) bool {
	return a.signed && a.step.Move != policies.Unedited && (a.step.Reminder != "" || x.Plan.Edited())
}

// expectsSigned reports whether the first attempt's model is known to sign its reasoning.
func (x *exchange) expectsSigned() bool {
	return x.History.isSigner(x.thinkerOf(&attempt{server: x.servers[0], model: x.Plan.Model()}))
}
