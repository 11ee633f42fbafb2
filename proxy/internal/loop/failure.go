package loop

import (
	"errors"
	"log/slog"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"

	"glossa/internal/wire"
)

// Failure returns what a client is told about err.
func Failure(err error) *wire.Error {
	var failure *wire.Error
	switch {
	case errors.As(err, &failure):
		return failure
	case errors.Is(err, os.ErrDeadlineExceeded):
		return &wire.Error{Status: http.StatusGatewayTimeout, Code: "upstream_timeout",
			Message: "the model server timed out"}
	}
	return &wire.Error{Status: http.StatusBadGateway, Code: "upstream_failed",
		Message: "the model server failed: " + err.Error()}
}

// errCutShort is a stream that ended in good order, but before its answer did.
var errCutShort = errors.New("its stream ended before the answer did")

// Recovered logs a panic, and returns the error that the request ends with. The panic's value
// is logged only if the runtime made it, since any other could quote a message.
func Recovered(logger *slog.Logger, value any) *wire.Error {
	cause := "a panic"
	if fault, ok := value.(runtime.Error); ok {
		cause = fault.Error()
	}
	logger.Error("internal error; please report it", "cause", cause, "stack", string(debug.Stack()))
	return &wire.Error{Status: http.StatusInternalServerError, Code: "internal_error",
		Message: "Glossa failed on this request; its log has the details"}
}
