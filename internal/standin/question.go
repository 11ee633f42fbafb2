package standin

import (
	"net/http"
	"strings"

	"glossa/internal/wire"
)

// Replies returns the replies that choose each language of a second opinion, Glossa's guess first.
// It returns nil for any other call.
func Replies(header http.Header) (replies []string) {
	for option := range strings.SplitSeq(header.Get(wire.QuestionHeader), ",") {
		if _, reply, found := strings.Cut(option, "="); found {
			replies = append(replies, reply)
		}
	}
	return replies
}
