package judge

import (
	"slices"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/internal/wire"
	"glossa/policies/reading"
)

// wrongAsWhole examines a whole answer that was too short, or too like a name, to condemn as
// a sentence. It returns the wrong language that the answer is in, if any.
func (h *hearing) wrongAsWhole(words []word) detect.Language {
	if len(words) == 0 || h.line.table {
		return detect.Unknown
	}
	var found finding
	if !h.doubt.data {
		found = h.examineAgainst(words, bar{words: 3, letters: 4}, h.reading.Task == reading.Translate)
	}
	switch {
	case found.wrong || len(words) == 1 && !isCJK(words[0].Script):
	case h.reading.Task == reading.Translate && !found.title && h.isCopy(words, detect.Unknown):
		found = h.examineBriefly(slices.DeleteFunc(slices.Clone(words), func(w word) bool { return w.isName(h.text) }))
	case h.wantsTitle():
		found = h.examineBriefly(slices.DeleteFunc(slices.Clone(words), h.isTermOfRequest))
	}
	if !found.wrong || h.isExcused(words, found.language) || h.frame.example && len(words) < 2*manyWords {
		return detect.Unknown
	}
	return found.language
}

// wantsTitle reports whether an app asked for a title or the like, which is the model's own
// wording even though it looks like a name.
func (h *hearing) wantsTitle() bool {
	const reach = 600 // bytes at the start of a message, where an app states its chore
	if h.reading.Rule == reading.ByEmbeddedChat {
		return true
	}
	if h.reading.Conversation == nil {
		return false
	}
	messages := h.reading.Conversation.Messages
	for i := range messages {
		if m := &messages[i]; len(m.Parts) > 0 && (i == 0 && m.Role == wire.System || i == len(messages)-1) {
			text := m.Parts[0].String()
			if len(h.panel.chores.Find(nil, phrase.Fold(nil, text[:min(len(text), reach)]))) > 0 {
				return true
			}
		}
	}
	return false
}

func (h *hearing) isTermOfRequest(w word) bool {
	text := w.In(h.text)
	return w.Script == detect.Latin && h.panel.speakersOf(text) == languageSet{} && h.request.holds(text[1:], anyRole)
}

// examineBriefly judges a few words that are known to be no name, so that a small lead is enough.
func (h *hearing) examineBriefly(words []word) finding {
	const briefLead = 6
	p := h.measure(words, true)
	if isCJK(p.script) {
		return h.examineAgainst(words, bar{letters: 4}, true)
	}
	if p.plain < 2 || p.letters < releaseSize {
		return finding{}
	}
	found := h.likeliest(&p.scorer)
	lead, _, _ := h.leadOf(&p, found)
	return finding{language: found, wrong: !h.wanted.set.has(found) && lead >= briefLead}
}
