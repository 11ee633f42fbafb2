package audit

import (
	"slices"

	"glossa/internal/glob"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/policies/reading"
	"glossa/policies/template"
	"glossa/proxy"
	"glossa/proxy/config"
	"glossa/proxy/internal/audit/logs"
)

// A finding is what the audit makes of one entry: a skip, or else a judged exchange.
type finding struct {
	skip *logs.Skip
	*logs.Exchange
	learnt template.Match
	facts  *policies.Facts
	// plan is what the request's policy set would do.
	set  string
	plan policies.Plan
	// judge is that of the first choice with a fault, or else of the first.
	judge   policies.Judge
	verdict judge.Verdict
	fault   judge.Fault
	tools   policies.ToolUse
}

func (f *finding) size() (bytes int) {
	if f.Exchange == nil {
		return 0
	}
	for _, text := range f.Answer.Texts {
		bytes += len(text)
	}
	for _, call := range f.Answer.Calls {
		bytes += len(call.Arguments)
	}
	return bytes + len(f.Body)
}

// An Action is what the guard would do about an answer.
type Action string

// The actions.
const (
	Deliver Action = "deliver"
	Retry   Action = "retry"
	// AskOpinion is a retry only if the model agrees with the guess.
	AskOpinion Action = "second_opinion"
)

func (f *finding) action() Action {
	switch {
	case f.verdict != judge.OffTarget || f.Answer.Untouchable || f.tools.SplitsAnswer() || !f.plan.ActsOn(f.fault.Kind):
		return Deliver
	case f.facts.Certainty() == reading.Guess:
		return AskOpinion
	}
	return Retry
}

// edited reports whether the plan changes the first attempt's request.
func (f *finding) edited() bool {
	return slices.ContainsFunc(f.plan.Reasons, func(reason policies.Reason) bool { return reason.Fired })
}

// maxThinkers bounds a table whose keys come from the log.
const maxThinkers = 4096

// An auditor reads and judges exchanges.
type auditor struct {
	config  *config.Config
	planner *proxy.Planner
	// tasks is nil if nothing is learnt.
	tasks *policies.TaskMemory
	// thinkers are the models that have closed reasoning which they did not open.
	thinkers map[string]bool
}

func newAuditor(cfg *config.Config, planner *proxy.Planner) *auditor {
	a := &auditor{config: cfg, planner: planner, thinkers: map[string]bool{}}
	if cfg.Learn {
		a.tasks = policies.NewTaskMemory()
	}
	return a
}

// read does all that needs no earlier answer. It is safe for concurrent use.
func (a *auditor) read(f *finding) {
	controls, err := a.planner.Controls(f.Request.API, nil, f.steeringHeader)
	if err != nil {
		f.skip = &logs.Skip{Place: f.Place, Cause: err}
		return
	}
	f.facts = a.planner.Read(f.Request, &controls, f.learnt)
	f.set = controls.Set
	a.judge(f, false)
}

// steeringHeader returns a logged header. The policy set is the audit's to choose.
func (f *finding) steeringHeader(name string) string {
	if name == proxy.PolicyHeader {
		return ""
	}
	return f.Header(name)
}

// learn applies what earlier answers have shown, and notes what this one shows. It takes findings in their order.
func (a *auditor) learn(f *finding) {
	basis, model := f.facts.Assignment.Basis, f.facts.Model
	f.facts.Recall(a.tasks)
	onlyThought := a.mayOnlyThink(f)
	if onlyThought || f.facts.Assignment.Basis != basis {
		a.judge(f, onlyThought)
	}
	switch {
	case f.judge.BareClosingTag() && a.config.Learn && len(a.thinkers) < maxThinkers:
		a.thinkers[model] = true
	case f.Answer.Finish == "stop" && f.mayThinkInline():
		delete(a.thinkers, model)
	}
	if !f.cutOff() && !f.Answer.Untouchable && !f.tools.Calls {
		f.facts.NoteAnswer(new(policies.Plan), f.judge)
	}
}

func (f *finding) cutOff() bool         { return f.Answer.Finish == "length" }
func (f *finding) mayThinkInline() bool { return !f.Answer.Reasoned && !f.Request.ThinkingOff }

// mayOnlyThink reports whether the answer may be reasoning with no tags, which only one that was cut off can be.
func (a *auditor) mayOnlyThink(f *finding) bool {
	model := f.facts.Model
	return f.cutOff() && f.mayThinkInline() && (a.thinkers[model] || glob.MatchAny(a.config.ThinkingModels, model))
}

// judgeInstead returns the finding as it would be with another answer.
func (a *auditor) judgeInstead(f finding, answer logs.Answer) *finding {
	exchange := *f.Exchange
	exchange.Answer, f.Exchange = answer, &exchange
	a.judge(&f, a.mayOnlyThink(&f))
	return &f
}

// judge judges the answer as the proxy does under observe, since the logged request had none of the plan's edits.
func (a *auditor) judge(f *finding, opensThinking bool) {
	f.plan = a.config.PolicySets[f.set].Plan(f.facts)
	f.judge, f.verdict, f.fault = nil, judge.Undecided, judge.Fault{}
	observed := a.config.PolicySets[config.Observe].Plan(f.facts)
	for i, text := range f.Answer.Texts {
		j := f.facts.NewJudge(&observed, observed.First, opensThinking)
		j.Write(text)
		f.tools = policies.ToolUse{}
		for _, call := range f.Answer.Calls {
			j.Write(f.tools.TakeCall(f.Request, j, call))
		}
		j.Close()
		fault, faulty := j.Fault()
		if faulty {
			f.judge, f.verdict, f.fault = j, judge.OffTarget, fault
			return
		}
		if i == 0 {
			f.judge = j
		}
		if f.verdict == judge.Undecided {
			f.verdict = j.Verdict()
		}
	}
}
