package judge

import (
	"slices"

	"glossa/internal/detect"
)

// A lookalike watch counts the words that give away a language which the detector cannot tell
// from the wanted one, as "kerana" gives away Malay.
type lookalikeWatch struct {
	giveaways map[string]detect.Language // nil if the wanted language has no lookalike
	// seen holds different giveaways. Any one or two may be a variant spelling or a homonym.
	seen  [2]string
	count int
}

// isLookalike takes a word, and records a fault if it is one giveaway too many.
// The languages are so close that nothing before it can be trusted.
func (h *hearing) isLookalike(w word) bool {
	watch, text := &h.lookalike, w.In(h.text)
	if !h.panel.alarms.mayStartWord(text) {
		return false
	}
	found, ok := watch.giveaways[text]
	if !ok || slices.Contains(watch.seen[:], text) || slices.Contains(h.reading.Also, found) || slices.Contains(h.reading.Discussed, found) {
		return false
	}
	if watch.count < len(watch.seen) {
		watch.seen[watch.count] = text
		watch.count++
		return false
	}
	h.doubt.hold(w.Start)
	h.fault = Fault{Kind: WrongStart, Found: found, Offset: h.doubt.start}
	return true
}
