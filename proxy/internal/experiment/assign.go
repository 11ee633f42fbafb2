package experiment

import (
	"slices"
	"strconv"

	"github.com/cespare/xxhash/v2"

	"glossa/internal/glob"
	"glossa/internal/stats"
	"glossa/internal/wire"
	"glossa/proxy/internal/record"
)

// A Request is what assignment goes by. None of it depends on a policy set.
type Request struct {
	Model, Language, Task string
	// Header, SafetyIdentifier and User may name the unit. The first that is set does.
	Header, SafetyIdentifier, User string
	// Conversation is nil if its opening turns are not in the request. Then only a named unit is enrolled.
	Conversation *wire.Conversation
}

// Assign returns the request's place in the first experiment that targets and enrols it, and the
// policy set of that arm. The set is "" if there is no such experiment.
func Assign(experiments []*Experiment, request *Request) (assignment record.Assignment, set string) {
	for _, e := range experiments {
		if e.stopped.Load() || !e.Target.fits(request) {
			continue
		}
		unit, source := request.unit()
		if unit == "" || (e.Share < 1 && !stats.Enrolled(e.ID, unit, e.Share)) {
			continue
		}
		index := stats.Arm(e.ID, unit, e.weights)
		return record.Assignment{
			Experiment: e.ID, Digest: e.Digest, Arm: e.Arms[index].Name, Index: index,
			Unit: uint64(stats.Uniform("unit", e.ID, unit) * (1 << 53)), Source: source,
		}, e.Arms[index].Policy
	}
	return record.Assignment{}, ""
}

func (t *Target) fits(request *Request) bool {
	return (len(t.Models) == 0 || glob.MatchAny(t.Models, request.Model)) &&
		(len(t.Languages) == 0 || slices.Contains(t.Languages, request.Language)) &&
		(len(t.Tasks) == 0 || slices.Contains(t.Tasks, request.Task))
}

func (r *Request) unit() (string, record.UnitSource) {
	switch {
	case r.Header != "":
		return r.Header, record.FromHeader
	case r.SafetyIdentifier != "":
		return r.SafetyIdentifier, record.FromSafetyIdentifier
	case r.User != "":
		return r.User, record.FromUser
	case r.Conversation == nil:
		return "", ""
	}
	return opening(r.Conversation), record.FromConversation
}

// opening names a conversation by its turns up to the user's first, which every later request repeats.
func opening(conversation *wire.Conversation) string {
	var digest xxhash.Digest
	digest.Reset()
	for _, message := range conversation.Messages {
		for i := range message.Parts {
			_, _ = digest.WriteString(message.Parts[i].String())
		}
		_, _ = digest.WriteString("\x00")
		if message.Role == wire.User {
			break
		}
	}
	return strconv.FormatUint(digest.Sum64(), 16)
}
