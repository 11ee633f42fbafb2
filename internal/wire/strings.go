package wire

import (
	"bytes"
	"unsafe"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/mailru/easyjson/jlexer"
)

// unquote decodes a JSON string, sharing its memory when it has no escapes.
// It returns "" for any other value, and for a string with a malformed escape.
func unquote(raw []byte) string {
	if len(raw) < 2 || raw[0] != '"' {
		return ""
	}
	if bytes.IndexByte(raw, '\\') < 0 {
		return view(raw[1 : len(raw)-1])
	}
	lexer := jlexer.Lexer{Data: raw}
	return lexer.UnsafeString()
}

// Quote encodes text as a JSON string, leaving non-ASCII characters as they are.
func Quote(text string) []byte {
	// The only possible error is invalid Unicode, which is replaced by U+FFFD.
	quoted, _ := jsontext.AppendQuote(make([]byte, 0, len(text)+8), text)
	return quoted
}

// escape is Quote without the quotation marks.
func escape(text string) []byte {
	quoted := Quote(text)
	return quoted[1 : len(quoted)-1]
}

func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
