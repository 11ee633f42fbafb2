package loop

import (
	"glossa/policies"
	"glossa/policies/judge"
)

const (
	// maxChoices is OpenAI's limit on "n".
	maxChoices = 128
	// maxPresumed bounds the text that is judged afresh at each limit on holding, which would else cost its square.
	maxPresumed = 64 << 10
)

// A choice is one of an attempt's answers.
type choice struct {
	seen, finished bool
	judge          policies.Judge // nil until there is text
	opensThinking  bool
	// presumed is what would be wrong with the text if it ended where a limit on holding was reached.
	presumed *judge.Fault
}

// choices are an answer's, by index.
type choices []choice

// at returns the choice with the index, or nil if that is out of bounds.
func (cs *choices) at(index int) *choice {
	if index < 0 || index >= maxChoices {
		return nil
	}
	for len(*cs) <= index {
		*cs = append(*cs, choice{})
	}
	return &(*cs)[index]
}

// finished reports whether each choice has. One that was asked for may be yet to begin, unless
// the stream has ended in good order: some servers ignore "n".
func (cs choices) finished(wanted int, ended bool) bool {
	count := 0
	for _, c := range cs {
		if c.seen && !c.finished {
			return false
		} else if c.seen {
			count++
		}
	}
	return count > 0 && (ended || count >= min(wanted, maxChoices))
}

func (x *exchange) newChoice(a *attempt, opensThinking bool) choice {
	return choice{seen: true, judge: x.Facts.NewJudge(&x.Plan, a.rung, opensThinking), opensThinking: opensThinking}
}

func (c *choice) finish() {
	if !c.finished && c.judge != nil {
		c.judge.Close()
	}
	c.finished = true
}

// presume judges the text as if it ended here, and reports whether that finds a fault. A slow model
// reaches the limit on time while the judge is still reading on, and wrong text must not go for that.
// Half of a right label or phrase would fail its check, so only the language counts.
func (x *exchange) presume(a *attempt, c *choice) bool {
	if len(c.judge.Text()) > maxPresumed {
		return false
	}
	trial := x.newChoice(a, c.opensThinking).judge
	trial.Write(c.judge.Text())
	trial.Close()
	fault, faulty := trial.Fault()
	if faulty = faulty && fault.Kind != policies.BrokenForm && x.Plan.ActsOn(fault.Kind); faulty {
		c.presumed = &fault
	}
	return faulty
}

// fault returns the judge's fault, or else a presumed one that the judge has not yet cleared.
func (c *choice) fault() (judge.Fault, bool) {
	if c.judge == nil {
		return judge.Fault{}, false
	}
	fault, faulty := c.judge.Fault()
	if !faulty && c.presumed != nil && c.judge.Cleared() <= c.presumed.Offset {
		return *c.presumed, true
	}
	return fault, faulty
}

func (c *choice) verdict() judge.Verdict {
	if fault, faulty := c.fault(); faulty && fault.Kind != policies.BrokenForm {
		return judge.OffTarget
	}
	if c.judge == nil {
		return judge.Undecided
	}
	return c.judge.Verdict()
}
