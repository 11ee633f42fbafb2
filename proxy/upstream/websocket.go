package upstream

import (
	"io"
	"strings"
)

// A browser cannot set a WebSocket's header, so OpenAI's SDKs put the key among the subprotocols.
const protocolField, keyProtocol = "Sec-Websocket-Protocol", "openai-insecure-api-key."

// KeyInProtocols returns the key in a list of subprotocols, or "".
func KeyInProtocols(list string) string {
	_, rest, _ := strings.Cut(list, keyProtocol)
	key, _, _ := strings.Cut(rest, ",")
	return key
}

// withoutKeyProtocol returns the header less any subprotocol that is a key. It does not change h.
func (h Header) withoutKeyProtocol() Header {
	if h.Get(protocolField) == "" {
		return h
	}
	var kept []string
	for _, field := range h.only(protocolField) {
		for protocol := range strings.FieldsSeq(strings.ReplaceAll(field.Value, ",", " ")) {
			if !strings.HasPrefix(protocol, keyProtocol) {
				kept = append(kept, protocol)
			}
		}
	}
	h = h.Without(protocolField)
	if len(kept) == 0 {
		return h
	}
	return append(h, Field{protocolField, strings.Join(kept, ", ")})
}

// A Socket is the connection of a response that has switched protocols. One goroutine may read
// while another writes. It closes with the response, or when the call's context ends.
type Socket struct{ response *Response }

// Socket returns the connection of a response with the status 101.
func (r *Response) Socket() *Socket { return &Socket{r} }

func (s *Socket) Read(p []byte) (int, error) {
	s.response.conn.expectMore()
	return s.response.conn.reader.Read(p)
}

func (s *Socket) Write(p []byte) (int, error) { return s.response.conn.Write(p) }

// Redacting returns a frame's payload with Glossa's credentials overwritten.
func (s *Socket) Redacting(payload io.Reader) io.Reader {
	server := s.response.server
	if !server.HoldsKey() {
		return payload
	}
	return &redactor{source: payload, secrets: server.secrets}
}
