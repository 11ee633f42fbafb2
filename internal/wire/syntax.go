package wire

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// checkSyntax reads every byte of a document, and says where its first fault is without quoting it.
// Servers accept lone surrogates and repeated keys, so it does too.
func checkSyntax(document []byte) error {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(document),
		jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	_, err := decoder.ReadValue()
	var syntax *jsontext.SyntacticError
	switch {
	case errors.As(err, &syntax):
		return fmt.Errorf("invalid JSON at byte %d: %w", syntax.ByteOffset, syntax.Err)
	case errors.Is(err, io.EOF):
		return errors.New("invalid JSON: the body is empty")
	case err != nil:
		return fmt.Errorf("invalid JSON: %w", err)
	case len(bytes.TrimLeft(document[decoder.InputOffset():], " \t\r\n")) > 0:
		return errors.New("invalid JSON: more data follows the JSON value")
	}
	return nil
}
