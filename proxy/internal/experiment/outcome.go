package experiment

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"glossa/internal/detect"
	"glossa/policies/judge"
	"glossa/policies/reading"
	"glossa/proxy/internal/record"
)

// An outcome is the little of a record that analysis needs. It is stored, so this layout may
// only change with a migration, and a new flag goes last. Numbers are little-endian.
//
//	 0  unit     8 bytes      16  first text  4, float, ms     26  arm      1
//	 8  start    4, Unix s    20  total time  4, float, ms     27  retries  1
//	12  tokens   4            24  flags       2                28  source   1
//	29  the length of the rest: the language's tag, a space and the task
//
// Outcomes need no separator, so joining two lists of them gives a list.
const outcomeHead = 30

type flags uint16

const (
	firstWrong flags = 1 << iota
	deliveredWrong
	undecided
	firstCheckFailed
	deliveredCheckFailed
	failed
	abandoned
	streamed
	tokensEstimated
	empty
	guessed
)

var errDamaged = errors.New("a stored outcome is damaged")

const sourceCount = 4

// unitSources is in the order of their stored numbers.
func unitSources() [sourceCount]record.UnitSource {
	return [...]record.UnitSource{
		record.FromHeader, record.FromSafetyIdentifier, record.FromUser, record.FromConversation,
	}
}

// AppendOutcome appends the outcome of a finished record that has an assignment.
func AppendOutcome(data []byte, r *record.Record) []byte {
	tokens := r.Usage.Prompt + r.Usage.Completion + r.Dropped.Prompt + r.Dropped.Completion
	// A stream that never got to any text counts with its whole length. Leaving it out would
	// flatter an arm that holds text until clients give up.
	firstText := cmp.Or(r.FirstText, r.Duration)
	sources, language := unitSources(), r.LanguageTag()

	data = binary.LittleEndian.AppendUint64(data, r.Assignment.Unit)
	for _, word := range [...]uint32{
		uint32(r.Start.Unix()), uint32(min(max(tokens, 0), math.MaxInt32)),
		math.Float32bits(float32(firstText.Seconds() * 1000)), math.Float32bits(float32(r.Duration.Seconds() * 1000)),
	} {
		data = binary.LittleEndian.AppendUint32(data, word)
	}
	data = binary.LittleEndian.AppendUint16(data, uint16(flagsOf(r)))
	data = append(data, byte(r.Assignment.Index), byte(min(max(len(r.Attempts)-1, 0), math.MaxUint8)),
		byte(max(0, slices.Index(sources[:], r.Assignment.Source))), byte(len(language)+1+len(r.Task)))
	return append(append(append(data, language...), ' '), r.Task...)
}

func flagsOf(r *record.Record) flags {
	first, delivered := wrongAnswers(r)
	return firstWrong.when(first) |
		deliveredWrong.when(delivered) |
		undecided.when(!delivered && r.Delivered != judge.OK) |
		firstCheckFailed.when(r.FirstCheck == record.Failed) |
		deliveredCheckFailed.when(r.DeliveredCheck == record.Failed) |
		failed.when(r.Errored()) |
		abandoned.when(r.Abandoned()) |
		streamed.when(r.Stream) |
		tokensEstimated.when(r.Usage.Estimated || r.Dropped.Estimated) |
		empty.when(r.Empty) |
		guessed.when(r.Certainty == reading.Guess)
}

// wrongAnswers says whether the first answer and the delivered one count as in the wrong language.
// It goes by what the judge found, which is the same in every arm, and not by the verdict: only a guarded
// arm asks for a second opinion, and calls the answer undecided if the model disagrees.
func wrongAnswers(r *record.Record) (first, delivered bool) {
	var firstFaulty record.Attempt
	if at := slices.IndexFunc(r.Attempts, record.Attempt.WrongLanguage); at >= 0 {
		firstFaulty = r.Attempts[at]
	}
	wrong := func(verdict judge.Verdict, attempt record.Attempt) bool {
		found := verdict == judge.OffTarget || (verdict == judge.Undecided && attempt.WrongLanguage())
		return found && !steersAway(r, attempt)
	}
	return wrong(r.First, firstFaulty), wrong(r.Delivered, r.LastUsed())
}

// steersAway reports whether only a guess speaks against an answer in the user's own language. Counting such
// answers would let an arm win by steering users out of it. English is left out, since apps write it for any user.
func steersAway(r *record.Record, attempt record.Attempt) bool {
	known := r.UserLanguage != detect.Unknown && r.UserLanguage != detect.English
	return r.Certainty == reading.Guess && known && attempt.Found == r.UserLanguage.String()
}

func (f flags) when(set bool) flags {
	if set {
		return f
	}
	return 0
}

// A row is an outcome in memory, or a piece of feedback on one.
type row struct {
	unit uint64
	// value is the feedback's, and metric its index in the list of metrics. For an outcome both are 0.
	value                float64
	start, tokens        uint32
	firstText, totalTime float32
	flags                flags
	metric               uint8
	arm, retries, source uint8
	// language and task are indexes of segments.
	language, task uint8
}

// read takes the first outcome off data, and returns its language and task as they are spelt there.
func (r *row) read(data []byte) (segments, rest []byte, err error) {
	if len(data) < outcomeHead || len(data) < outcomeHead+int(data[outcomeHead-1]) {
		return nil, nil, errDamaged
	}
	order, end := binary.LittleEndian, outcomeHead+int(data[outcomeHead-1])
	r.unit = order.Uint64(data)
	r.start = order.Uint32(data[8:])
	r.tokens = order.Uint32(data[12:])
	r.firstText = math.Float32frombits(order.Uint32(data[16:]))
	r.totalTime = math.Float32frombits(order.Uint32(data[20:]))
	r.flags = flags(order.Uint16(data[24:]))
	r.arm = data[26]
	r.retries = data[27]
	r.source = data[28]
	return data[outcomeHead:end], data[end:], nil
}
