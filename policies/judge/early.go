package judge

import "glossa/internal/prose"

// A start is looked at once before its sentence ends: after so many words or, in a script
// without spaces, so many bytes. Few titles or terms are as long.
const (
	earlyWords = 10
	earlyBytes = 60
	// earlyFunctionWords of the wrong language, and none of the wanted one, leave no doubt.
	earlyFunctionWords = 3
)

// ruleEarly condemns a plainly wrong start in mid-sentence, since each word waited for is paid for.
func (h *hearing) ruleEarly(latest word) {
	d := h.doubt
	due := d.count >= earlyWords || prose.Unspaced(latest.Script) && d.foreign >= earlyBytes
	if !due || d.triedEarly || h.good || h.begun || h.mayStartForeign() {
		return
	}
	d.triedEarly = true
	words := d.words[d.sentence:d.count]
	found := h.examine(words, unfinished)
	if found.wrong && h.isOverwhelming(words, found) && !h.isExcused(words, found.language) {
		h.condemn(found.language)
	}
}

// mayStartForeign reports whether the request or the line gives any cause to expect a foreign start.
func (h *hearing) mayStartForeign() bool {
	return h.reading.Commissioned || len(h.reading.Discussed) > 0 || h.frame.pending ||
		h.line.setsApart() || h.line.table || h.doubt.formula || h.doubt.technical > 0
}

func (h *hearing) isOverwhelming(words []word, found finding) bool {
	if !h.wanted.scripts.has(found.language.Script()) && h.doubt.home > 0 {
		return false
	}
	theirs, ours := h.functionWords(words, found.language)
	return ours == 0 && (theirs >= earlyFunctionWords || prose.Unspaced(found.language.Script()) && h.doubt.foreign >= earlyBytes)
}
