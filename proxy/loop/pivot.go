package loop

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"glossa/policies"
	"glossa/policies/judge"
)

// pivotTimeout bounds a wait that the client would not have had without Glossa.
const pivotTimeout = time.Minute

// pivot has the text translated into English, and gives the plan the result. If that fails,
// the request goes on without it.
func (x *exchange) pivot() {
	a := x.newAttempt(policies.Rung{Move: policies.Pivot}, x.servers[0])
	defer a.close()
	a.model = x.Plan.Model()
	x.ask(a, x.requestFor(a.server, x.Asked.Ask(cmp.Or(a.model, x.Asked.Model), x.Plan.Pivot, len(x.Plan.Pivot)/2)))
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
