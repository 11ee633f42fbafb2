package workshop

import (
	"context"
	"fmt"
	"slices"

	"glossa/evalsuite/internal/score"
	"glossa/internal/detect"
)

const (
	// DefaultThreshold divides the study's four plain prompts, whose sums were 0 to 0.71, from its four
	// convoluted ones, at 0.79 to 2.
	DefaultThreshold = 0.75
	// sentenceShare of the threshold is what one sentence may change by: half its words, by default.
	// In the study the rules that changed were the ones that models ignored, and a long prompt would hide one.
	sentenceShare = 2.0 / 3
	// minRuleWords leaves out the heads of fields, where one synonym is all the words.
	minRuleWords = 3
	// maxPrompt bounds the alignment, whose time grows with the square of the length.
	maxPrompt = 64 << 10
	// epsilon keeps a rate that is exactly at a limit within it.
	epsilon = 1e-9
)

// A Report is the outcome of one wording's round trip. Rates are fractions, and can exceed 1.
type Report struct {
	Name     string `json:"name"`
	File     string `json:"file,omitempty"`
	Language string `json:"language"`

	RoundTrip float64 `json:"roundtrip_wer"`
	// English and Sum are nil without a reference.
	English   *float64 `json:"english_wer,omitempty"`
	Sum       *float64 `json:"sum,omitempty"`
	Invariant bool     `json:"invariant"`
	// Reasons say why the wording is not invariant.
	Reasons []string `json:"reasons,omitempty"`
	// Flags holds those of the sentences, and those of the comparison with the reference.
	Flags []Flag `json:"flags"`
	Note  string `json:"note,omitempty"`

	Sentences []Trip `json:"sentences"`

	englishDiff  score.Alignment
	englishFlags []Flag
}

// A Trip is one sentence's way to English and back.
type Trip struct {
	Text    string          `json:"text"`
	English string          `json:"english"`
	Back    string          `json:"back"`
	Rate    float64         `json:"wer"`
	Diff    score.Alignment `json:"diff"`
	Flags   []Flag          `json:"flags,omitempty"`

	sentence sentence
}

func (t Trip) changed() bool { return t.Rate > 0 || len(t.Flags) > 0 }

// Check translates each sentence to English and back, and scores what changed.
func (w *Workshop) Check(ctx context.Context, subject Subject) (*Report, error) {
	if size := max(len(subject.Text), len(subject.Reference)); size > maxPrompt {
		return nil, unusable(fmt.Sprintf("it has %d KiB, and a prompt may have %d; check it in parts",
			size>>10, maxPrompt>>10))
	}
	if subject.pack != nil {
		w.markers.learn(subject.pack)
	}
	original := subject.sentences()
	english, back, err := w.roundTrip(ctx, original, subject.Language)
	if err != nil {
		return nil, err
	}
	r := &Report{
		Name: subject.Name, File: subject.File,
		Language: subject.Language.String(), Flags: []Flag{}, Sentences: []Trip{},
	}
	r.RoundTrip = score.Align(termsOf(original, subject.Language), termsOf(back, subject.Language)).Rate()
	for i := range original {
		trip := w.trip(original[i], english[i], back[i], subject.Language)
		r.Sentences = append(r.Sentences, trip)
		r.Flags = append(r.Flags, trip.Flags...)
	}
	if subject.Reference != "" {
		w.compareWithReference(r, subject, english)
	}
	r.Note = w.noteOn(subject.Language)
	r.judge(w.options.Threshold)
	return r, nil
}

func (w *Workshop) roundTrip(
	ctx context.Context, original []sentence, language detect.Language,
) (english, back []sentence, err error) {
	if language == detect.English {
		return original, original, nil
	}
	english, err = w.translateAll(ctx, original, language, detect.English)
	if err != nil {
		return nil, nil, err
	}
	back, err = w.translateAll(ctx, english, detect.English, language)
	return english, back, err
}

func (w *Workshop) trip(original, english, back sentence, language detect.Language) Trip {
	diff := score.Align(original.terms(language), back.terms(language))
	flags := slotFlags(original.keptTexts(), english.keptTexts())
	if len(flags) == 0 {
		flags = slotFlags(original.keptTexts(), back.keptTexts())
	}
	flags = append(flags, markerFlags(w.markers.count(language, original), w.markers.count(language, back))...)
	return Trip{original.String(), english.String(), back.String(), diff.Rate(), diff, flags, original}
}

func (w *Workshop) compareWithReference(r *Report, subject Subject, english []sentence) {
	english = slices.Clone(english)
	for i := range english {
		english[i] = english[i].relabelled(subject.Labels, subject.ReferenceLabels)
	}
	reference := split(subject.Reference, detect.English, slices.Concat(subject.ReferenceLabels, subject.Labels))
	wanted := termsOf(reference, detect.English)
	got := termsOf(english, detect.English)
	r.englishDiff = score.Align(wanted, got)
	r.English = new(r.englishDiff.Rate())
	r.Sum = new(r.englishDiff.Rate() + r.RoundTrip)
	markers := w.markers.count(detect.English, english...)
	// Spanish "un sinónimo" says "one synonym", though a translator may well write "a synonym".
	markers[one] += w.markers.count(subject.Language, subject.sentences()...)[one]
	r.englishFlags = slices.Concat(slotFlags(slotsIn(subject.Reference), slotsIn(subject.Text)),
		pluralFlags(wanted, got),
		referenceFlags(w.markers.count(detect.English, reference...), markers))
	r.Flags = append(r.Flags, r.englishFlags...)
}

func (w *Workshop) noteOn(language detect.Language) string {
	switch {
	case language == detect.English:
		return "it is in English, so it makes no round trip"
	case w.markers[language] == nil:
		return "no pack lists this language's negations, quantifiers and number words, " +
			"so its round trip is flagged for figures and slots only"
	}
	return ""
}

// distance is the study's sum. Without a reference, the English side is taken to change as much as the round trip.
func (r *Report) distance() float64 {
	if r.Sum != nil {
		return *r.Sum
	}
	return 2 * r.RoundTrip
}

func (r *Report) judge(threshold float64) {
	over := r.distance() > threshold+epsilon
	switch {
	case over && r.Sum != nil:
		r.Reasons = append(r.Reasons, fmt.Sprintf("the sum is over %g", threshold))
	case over:
		r.Reasons = append(r.Reasons, fmt.Sprintf("the round trip is over %g", threshold/2))
	}
	for i, trip := range r.Sentences {
		words := trip.Diff.Errors()
		if trip.Rate > threshold*sentenceShare+epsilon && float64(words)/trip.Rate > minRuleWords-epsilon {
			r.Reasons = append(r.Reasons, fmt.Sprintf("sentence %d changed by %.2f", i+1, trip.Rate))
		}
	}
	if len(r.Flags) > 0 {
		r.Reasons = append(r.Reasons, joinFlags(r.Flags))
	}
	r.Invariant = len(r.Reasons) == 0
}

// betterThan ranks an invariant wording first, then the one with fewer flags, then the closer one.
func (r *Report) betterThan(other *Report) bool {
	switch {
	case r.Invariant != other.Invariant:
		return r.Invariant
	case len(r.Flags) != len(other.Flags):
		return len(r.Flags) < len(other.Flags)
	}
	return r.distance() < other.distance()
}
