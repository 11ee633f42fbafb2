package reading

import (
	"glossa/internal/detect"
	"glossa/policies/pack"
)

// infer sets a language that nobody asked for.
func (r *Reading) infer(language detect.Language, rule Rule, evidence Evidence) {
	r.Expected, r.Rule, r.Evidence = language, rule, evidence
	r.Also, r.Romanised, r.FromUser = nil, false, false
	r.Explicit, r.Firm, r.Commissioned = false, false, false
}

func (r *Reading) leaveOpen(rule Rule, evidence Evidence) { r.infer(detect.Unknown, rule, evidence) }

// obey sets the language that a mention orders.
func (r *Reading) obey(m *mention, rule Rule, evidence Evidence) {
	romanised := r.Romanised && r.Expected == m.Language
	if m.Language == detect.Unknown {
		r.leaveOpen(AnyUnsupported, evidence)
		return
	}
	r.infer(m.Language, rule, evidence)
	r.Explicit, r.Romanised = true, romanised
	r.Commissioned = m.cues.Has(pack.Write|pack.Translate) && m.Language != r.Instruction
	if m.cues.Has(pack.Translate) {
		r.Task = Translate
		if rule == ByRequest {
			r.Rule = ByTranslation
		}
	}
	if m.EitherScript {
		if r.Instruction.HasTwoScripts() {
			r.Expected = r.Instruction
		}
		r.Also = []detect.Language{r.Expected.OtherScript()}
	}
}

// Impose sets the language that a header or a setting gives.
func (r *Reading) Impose(language detect.Language, rule Rule) {
	before := *r
	r.infer(language, rule, Evidence{})
	r.Explicit = language != detect.Unknown
	r.Firm = r.Explicit
	r.Commissioned = before.Commissioned && before.Expected == language
	r.Romanised = before.Romanised && before.Expected == language
}

// confirmUser makes the user's language firm, as the operator has asked, where the user's words leave no doubt of it.
// English beside another language may be the app's.
func (r *Reading) confirmUser(last *turn) {
	isShaky := r.Rule == ByLocale || len(r.Also) > 0 && !r.Expected.HasTwoScripts() && !r.Romanised
	if r.Expected == detect.Unknown || isShaky || r.Expected == detect.English && last.context != detect.Unknown {
		return
	}
	r.Rule, r.Explicit, r.Firm = BySetting, true, true
}
