package workshop

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"glossa/internal/detect"
)

// A translator translates one sentence, and says what it is.
type translator interface {
	fmt.Stringer
	translate(ctx context.Context, text string, from, to detect.Language) (string, error)
}

// An unusable answer came from a server that works, so other prompts are still worth trying.
type unusable string

func (u unusable) Error() string { return string(u) }

// IsUnusable reports whether an error is about one answer, such as a translation in the wrong language,
// and not about the server.
func IsUnusable(err error) bool {
	_, ok := errors.AsType[unusable](err)
	return ok
}

const (
	// minLetterBytes is in bytes of letters: two or three words in any script.
	minLetterBytes = 12
	// longestHead is in characters. The head of a field is often the same in two languages, so it is not judged alone.
	longestHead = 20
	// A sentence is in another language when that leads by sureLead nats, or a close relative by neighbourLead.
	sureLead, neighbourLead = 12, 25
)

// otherLanguage returns the language that text is surely in, if that is not the wanted one.
func otherLanguage(text string, wanted detect.Language) (detect.Language, bool) {
	var scorer detect.Scorer
	text = placeholder.ReplaceAllString(text, " ") + " "
	scorer.Add(text)
	found, lead := scorer.Best().Language, float64(sureLead)
	if detect.Neighbours(found, wanted) {
		lead = neighbourLead
	}
	own, foreign := 0, 0
	for _, r := range text {
		if script := detect.ScriptOf(r); wanted.Writes(script) {
			own += utf8.RuneLen(r)
		} else if script != detect.None {
			foreign += utf8.RuneLen(r)
		}
	}
	if own+foreign < minLetterBytes || found == wanted || isHead(strings.TrimSpace(text)) {
		return found, false
	}
	if foreign > own && !wanted.Writes(found.Script()) {
		return found, foreign > 3*own // a few names in Latin letters outweigh a short sentence
	}
	return found, scorer.Versus(found, wanted) > lead && scorer.Fit() >= 0.5
}

func isHead(text string) bool {
	return utf8.RuneCountInString(text) <= longestHead && strings.TrimRight(text, ":：") != text
}

func requireLanguage(answer string, wanted detect.Language) error {
	if strings.TrimSpace(answer) == "" {
		return unusable("the answer is empty")
	}
	if found, wrong := otherLanguage(answer, wanted); wrong {
		return unusable(fmt.Sprintf("the answer is in the wrong language: %s, not %s", found.Name(), wanted.Name()))
	}
	return nil
}

// translateAll translates the sentences. One that is in the target language already stays as it is.
func (w *Workshop) translateAll(
	ctx context.Context, sentences []sentence, from, to detect.Language,
) ([]sentence, error) {
	translations := make([]sentence, len(sentences))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(w.options.Concurrency)
	for i, s := range sentences {
		translations[i] = s
		if s.foreign {
			continue
		}
		group.Go(func() error {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			text, err := w.translator.translate(ctx, s.masked, from, to)
			if err != nil {
				return fmt.Errorf("the translation of sentence %d into %s: %w", i+1, to.Name(), err)
			}
			translations[i] = s.withText(text)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return translations, requireLanguageOfAll(translations, to)
}

// requireLanguageOfAll catches a run of sentences that are each too short to judge.
func requireLanguageOfAll(sentences []sentence, wanted detect.Language) error {
	var all []string
	for _, s := range sentences {
		if !s.foreign {
			all = append(all, s.masked)
		}
	}
	if err := requireLanguage(strings.Join(all, "\n"), wanted); err != nil && len(all) > 0 {
		return fmt.Errorf("the translation into %s: %w", wanted.Name(), err)
	}
	return nil
}
