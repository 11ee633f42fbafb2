package loop

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"glossa/internal/wire"
	"glossa/policies"
	"glossa/policies/judge"
)

// pivotTimeout bounds a wait that the client would not have had without Glossa.
const pivotTimeout = time.Minute

// pivot has the text translated into English, and gives the plan the result. If that fails,
// the request goes on without it.
func (x *exchange) pivot() {
	a := x.newAttempt(policies.Rung{Move: policies.Pivot}, x.Primary)
	defer a.close()
	a.model = x.Plan.Edits(x.Facts, x.Plan.First).Model
	x.ask(a, x.requestFor(x.Primary, wire.Ask(cmp.Or(a.model, x.Chat.Model), x.Plan.Pivot)))
	x.now = time.Now()
	for deadline := x.now.Add(pivotTimeout); !a.ended && !x.stopped() && x.now.Before(deadline); {
		if !a.step(x) {
			x.await(deadline, a, nil)
		}
	}
	text, answer := a.text()
	if english := strings.TrimSpace(text[answer:]); a.status == http.StatusOK && a.finish == "stop" && english != "" && a.verdict() != judge.OffTarget {
		x.Plan, a.used = x.Plan.WithPivot(english), true
	}
}
