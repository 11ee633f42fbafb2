package upstream

import (
	"iter"
	"slices"
	"strings"
)

// A Header is a list of end-to-end header fields that owns its memory.
type Header []Field

// A Field is one header line. Name is in canonical form, such as Content-Type.
type Field struct{ Name, Value string }

// CopyHeader copies the fields that a proxy passes on out of fasthttp's recycled buffers.
// It leaves out those that describe one connection, and Glossa's own.
func CopyHeader(fields iter.Seq2[[]byte, []byte]) Header {
	header := make(Header, 0, 8)
	var text strings.Builder
	text.Grow(256)
	keep := func(b []byte) string {
		text.Write(b)
		return text.String()[text.Len()-len(b):]
	}
	var perConnection string
	for name, value := range fields {
		switch string(name) {
		case "Connection":
			perConnection += "," + string(value)
		case "Host", "Content-Length", "Transfer-Encoding", "Keep-Alive", "Te", "Trailer", "Upgrade", "Expect",
			"Proxy-Authorization", "Proxy-Authenticate", "Proxy-Connection":
		default:
			if field := (Field{keep(name), keep(value)}); !strings.HasPrefix(field.Name, "X-Glossa-") {
				header = append(header, field)
			}
		}
	}
	for name := range strings.SplitSeq(perConnection, ",") {
		header = header.Without(strings.TrimSpace(name))
	}
	return header
}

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
func (h Header) WithoutKeys() Header { return h.Without(keyFields[:]...) }

func (h Header) keys() Header { return h.only(append(keyFields[:], "Anthropic-Version")...) }

// Harmless returns the fields of a client's header that any host may see.
func (h Header) Harmless() Header { return h.only("Content-Type", "Anthropic-Version", "Traceparent") }

func (h Header) only(names ...string) Header {
	return slices.DeleteFunc(slices.Clone(h), func(field Field) bool { return !slices.Contains(names, field.Name) })
}

// JSONHeader is the header of a call that carries nothing of the client's.
func JSONHeader() Header { return Header{{"Content-Type", "application/json"}} }
