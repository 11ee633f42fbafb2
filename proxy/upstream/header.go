package upstream

import (
	"bytes"
	"slices"
	"strings"

	"github.com/valyala/fasthttp"
)

// A Header is a list of end-to-end header fields that owns its memory.
type Header []Field

// A Field is one header line. Name is in canonical form, such as Content-Type.
type Field struct{ Name, Value string }

// CopyRequestHeader copies the fields that go upstream out of fasthttp's recycled buffers.
func CopyRequestHeader(header *fasthttp.RequestHeader) Header {
	var copied headerCopy
	for name, value := range header.All() {
		// Glossa must be able to read the answer, and with a conversation id llama-server
		// goes on generating after the connection closes.
		if string(name) != "Accept-Encoding" && string(name) != "X-Conversation-Id" {
			copied.add(name, value)
		}
	}
	return copied.result()
}

func copyResponseHeader(header *fasthttp.ResponseHeader) Header {
	var copied headerCopy
	for name, value := range header.All() {
		copied.add(name, value)
	}
	return copied.result()
}

// A headerCopy collects the fields that a proxy passes on.
// It leaves out those that describe one connection, and Glossa's own.
type headerCopy struct {
	fields Header
	// text holds the names and values, so that they take one allocation or few.
	text          strings.Builder
	perConnection []string
}

func (c *headerCopy) add(name, value []byte) {
	switch string(name) {
	case "Connection":
		if !bytes.EqualFold(value, []byte("keep-alive")) {
			c.perConnection = append(c.perConnection, strings.Fields(strings.ReplaceAll(string(value), ",", " "))...)
		}
	case "Host", "Content-Length", "Transfer-Encoding", "Keep-Alive", "Te", "Trailer", "Upgrade", "Expect",
		"Proxy-Authorization", "Proxy-Authenticate", "Proxy-Connection":
	default:
		if c.fields == nil {
			const usualFields, usualText = 4, 128
			c.fields = make(Header, 0, usualFields)
			c.text.Grow(usualText)
		}
		if !bytes.HasPrefix(name, []byte("X-Glossa-")) {
			c.fields = append(c.fields, Field{c.keep(name), c.keep(value)})
		}
	}
}

func (c *headerCopy) keep(b []byte) string {
	c.text.Write(b)
	return c.text.String()[c.text.Len()-len(b):]
}

func (c *headerCopy) result() Header { return c.fields.Without(c.perConnection...) }

// Get returns the first value of the named field, or "".
func (h Header) Get(name string) string {
	for _, field := range h {
		if field.Name == name {
			return field.Value
		}
	}
	return ""
}

// Without returns the header less the named fields. It does not change h.
func (h Header) Without(names ...string) Header {
	named := func(field Field) bool {
		return slices.ContainsFunc(names, func(name string) bool {
			return len(name) == len(field.Name) && strings.EqualFold(name, field.Name)
		})
	}
	if !slices.ContainsFunc(h, named) {
		return h
	}
	return slices.DeleteFunc(slices.Clone(h), named)
}

var keyFields = [...]string{"Authorization", "Api-Key", "X-Api-Key"}

// WithoutKeys returns the header less the fields that carry an API key.
func (h Header) WithoutKeys() Header { return h.Without(keyFields[:]...).withoutKeyProtocol() }

func (h Header) keys() Header { return h.only(append(keyFields[:], "Anthropic-Version")...) }

// Harmless returns the fields of a client's header that any host may see.
func (h Header) Harmless() Header {
	harmless := h.only("Content-Type", "Anthropic-Version", "Traceparent",
		"Sec-Websocket-Key", "Sec-Websocket-Version", protocolField)
	return harmless.withoutKeyProtocol()
}

func (h Header) only(names ...string) Header {
	return slices.DeleteFunc(slices.Clone(h), func(field Field) bool { return !slices.Contains(names, field.Name) })
}

// JSONHeader is the header of a call that carries nothing of the client's.
func JSONHeader() Header { return Header{{"Content-Type", "application/json"}} }
