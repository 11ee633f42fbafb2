package proxycmd

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"glossa/internal/input"
)

// requests reads one request at a time from JSON, JSON Lines or arrays.
type requests struct {
	records *input.Records
	decoder *json.Decoder
	inArray bool
}

func eachRequest(text io.Reader, limit int, use func(body []byte) error) error {
	r := requests{records: input.NewRecords(bufio.NewReaderSize(text, 64<<10), limit)}
	r.decoder = json.NewDecoder(r.records)
	for number := 1; ; number++ {
		body, err := r.next()
		switch {
		case errors.Is(err, io.EOF) && number == 1:
			return errors.New("the input is empty; give chat requests as JSON or JSON Lines")
		case errors.Is(err, io.EOF):
			return nil
		case errors.As(err, new(input.TooLongError)):
		case err != nil:
			return fmt.Errorf("request %d is not valid JSON: %w", number, err)
		case !utf8.Valid(body):
			return fmt.Errorf("request %d is not UTF-8; save the file as UTF-8", number)
		default:
			err = use(body)
		}
		if err != nil {
			return fmt.Errorf("request %d: %w", number, err)
		}
	}
}

func (r *requests) next() (body json.RawMessage, err error) {
	r.records.Next()
	for err == nil && r.atBracket() {
		_, err = r.decoder.Token()
		if err == nil {
			r.inArray = !r.inArray
		}
	}
	if err == nil {
		err = r.decoder.Decode(&body)
	}
	if r.inArray && errors.Is(err, io.EOF) {
		return nil, io.ErrUnexpectedEOF
	}
	return body, err
}

// atBracket reports whether an array starts or ends here.
func (r *requests) atBracket() bool {
	more := r.decoder.More() // which also skips white space
	if r.inArray || !more {
		return r.inArray && !more
	}
	var first [1]byte
	_, _ = r.decoder.Buffered().Read(first[:])
	return first[0] == '['
}
