package reading

import (
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

const (
	verbs = pack.Reply | pack.Write | pack.Translate | pack.Rework
	// addressing are the cues of someone who speaks to the model.
	addressing = verbs | pack.Asks | pack.Polite | pack.Points
)

// orderReach is how many words may stand between the verb of an order and its end of the sentence.
const orderReach = 3

func (s *session) noteCues(x *sentence) {
	lexicon := s.lexiconOf[x.guess.language]
	var cues []phrase.Match[pack.Cue]
	s.examined = cueMemory{cues: s.examined.cues[:0]}
	cues, x.cues = s.examined.cuesBy(lexicon, x)
	nounAt := -1 // in "a return charge" and "error response" the verb is a noun
	for _, cue := range cues {
		if cue.Value.Has(pack.Article | pack.Output) {
			nounAt = cue.End + 1
		}
		if cue.Value.Has(verbs) && !x.commands && cue.Start != nounAt {
			before, after := x.words[max(0, cue.Start-window):cue.Start], x.words[cue.End:min(len(x.words), cue.End+window)]
			x.commands = lengthOf(before) <= orderReach || lexicon.VerbFinal && lengthOf(after) <= orderReach
		}
	}
}

// A cueMemory holds the cues that the sentence being examined was last searched for, since each of its names needs them.
type cueMemory struct {
	lexicon *lexicon
	cues    []phrase.Match[pack.Cue]
	all     pack.Cue
}

func (m *cueMemory) cuesBy(l *lexicon, x *sentence) ([]phrase.Match[pack.Cue], pack.Cue) {
	if m.lexicon != l {
		m.lexicon = l
		m.cues, m.all = l.findCues(m.cues, x.words)
	}
	return m.cues, m.all
}

// findCues returns the cues in folded text that no exception covers, in buffer's memory, and their union.
func (l *lexicon) findCues(buffer []phrase.Match[pack.Cue], folded []byte) ([]phrase.Match[pack.Cue], pack.Cue) {
	var union pack.Cue
	if l == nil {
		return buffer[:0], union
	}
	cues, hiddenTo := l.cueFinder.Find(buffer[:0], folded), 0
	kept := cues[:0]
	for _, cue := range cues {
		if cue.Value == pack.Exception {
			hiddenTo = max(hiddenTo, cue.End)
		} else if cue.End <= hiddenTo {
			continue
		}
		kept, union = append(kept, cue), union|cue.Value
	}
	return kept, union
}
