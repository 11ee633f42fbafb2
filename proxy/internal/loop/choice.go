package loop

import (
	"glossa/policies"
	"glossa/policies/judge"
)

const (
	// maxChoices is OpenAI's limit on "n".
	maxChoices = 128
	// maxSuspected bounds the text that is judged afresh at each limit on holding, which would else cost its square.
	maxSuspected = 64 << 10
)

// A choice is one of an attempt's answers.
type choice struct {
	seen, finished bool
	// textEnded is set once the judge is closed, at the finish or at a tool call.
	textEnded bool
	judge     policies.Judge // nil until there is text
	start     textStart
	// asAnswer reads the text as an answer, while a stream is held for being inEither.
	asAnswer policies.Judge
	// suspected is one past the start of text that looked wrong when a limit on holding was reached, or 0.
	suspected int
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

func (x *exchange) newChoice(a *attempt, start textStart) choice {
	return choice{seen: true, judge: x.Facts.NewJudge(&x.Plan, a.step, start != inAnswer), start: start}
}

func (c *choice) finish() {
	c.endText()
	c.finished = true
}

func (c *choice) endText() {
	if !c.textEnded && c.judge != nil {
		c.judge.Close()
		c.textEnded = true
	}
}

// suspect reports whether the text would be in the wrong language if it ended here. That is a reason to
// go on holding it, and no verdict: half of a right answer can look wrong.
func (x *exchange) suspect(a *attempt, c *choice) bool {
	if c.suspected > c.judge.Cleared() {
		return true
	}
	if len(c.judge.Text()) > maxSuspected {
		return false
	}
	trial := x.newChoice(a, c.start).judge
	trial.Write(c.judge.Text())
	trial.Close()
	fault, faulty := trial.Fault()
	if !faulty || fault.Kind == policies.BrokenForm || !x.Plan.ActsOn(fault.Kind) {
		return false
	}
	c.suspected = fault.Offset + 1
	return true
}

func (c *choice) fault() (judge.Fault, bool) {
	if c.judge == nil {
		return judge.Fault{}, false
	}
	return c.judge.Fault()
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
