package logs

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"glossa/internal/wire"
)

// A call is a request and a response as a log has them.
type call struct {
	// request is a body, a list of messages, or the user's text.
	request, response value
	// model is for a request that names none. It, path and headers are empty unless the log has them.
	model, path string
	headers     object
	// anyOutput is set where the log may have parsed an answer that was JSON.
	anyOutput bool
	// err says why the call gives no exchange, if its format knows.
	err error
}

var (
	errNoRequest     = errors.New("the log does not hold the request's text")
	errBrokenRequest = errors.New("the request is JSON that is malformed or cut short")
	errNoResponse    = errors.New("the log does not hold the response")
)

func (c call) exchange() (*Exchange, error) {
	switch {
	case c.err != nil:
		return nil, c.err
	case otherEndpoint.MatchString(c.path):
		return nil, ErrNoGeneration
	case c.request.empty():
		return nil, errNoRequest
	case isBrokenRequest(c.request):
		return nil, errBrokenRequest
	case c.response == nil:
		return nil, errNoResponse
	}
	answer, err := ReadAnswer(c.response)
	if errors.Is(err, errUnknownResponse) && c.anyOutput {
		answer, err = Answer{Texts: []string{string(c.response)}}, nil
	}
	if err != nil {
		return nil, err
	}
	x := &Exchange{Body: bodyOf(c.request), Answer: answer, headers: c.headers}
	x.Request, err = apiOf(c.path, x.Body, answer.api).Parse(x.Body)
	if err != nil {
		return nil, fmt.Errorf("the request: %w", err)
	}
	if x.Request.Model == "" {
		x.Request.Model = cmp.Or(c.model, answer.model)
	}
	return x, nil
}

var requestStart = regexp.MustCompile(`^[\s\[]*\{\s*"(role|model|messages)"`)

// isBrokenRequest reports whether a string that did not decode was meant to, and so is not the user's text.
func isBrokenRequest(request value) bool {
	return request.isString() && requestStart.MatchString(request.text())
}

func bodyOf(request value) value {
	switch {
	case request.isString():
		return object{{"messages", arrayOf(messageOf("user", request))}}.json()
	case request.isArray():
		return object{{"messages", request}}.json()
	}
	return request
}

// otherEndpoint matches the paths of APIs that write no answer.
var otherEndpoint = regexp.MustCompile(`/(embeddings|embed|moderations|rerank|models|(images|audio)/\w+)(\?|$)`)

// apiOf goes by the path, and else by the fields of the body and the API of the answer.
func apiOf(path string, body value, answered wire.API) wire.API {
	path, _, _ = strings.Cut(path, "?")
	for i := range path {
		if api, known := wire.APIAt(path[i:]); known {
			return api
		}
	}
	fields := body.object()
	switch {
	case fields.has("messages") && (fields.get("system") != nil || answered == wire.Messages):
		return wire.Messages
	case fields.has("messages"):
		return wire.Chat
	case fields.has("input"):
		return wire.Responses
	}
	return wire.Completions
}
