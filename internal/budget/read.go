package budget

import (
	"errors"
	"io"
)

// The reasons for which ReadAll stops early.
var (
	ErrTooLarge  = errors.New("over the size limit")
	ErrExhausted = errors.New("the memory for bodies is used up")
)

const (
	// firstLoan is all that a body can hold before it arrives.
	firstLoan = 64 << 10
	// guess is the room for a body of unknown size, at first.
	guess = 4 << 10
	// growth is how many times its size the start of an announced body may borrow. The starts
	// that are copied on the way add up to a seventh of the body.
	growth = 8
)

// ReadAll reads r to its end on borrowed memory. length is the size that the sender announced,
// or negative. Memory is borrowed as bytes arrive, so announcing a body holds almost none.
// On an error it also returns what it has read.
func (l *Lease) ReadAll(r io.Reader, length, limit int) (data []byte, err error) {
	if length > limit {
		return nil, ErrTooLarge
	}
	for err == nil {
		if len(data) == cap(data) {
			size := nextSize(len(data), length, limit)
			if !l.Take(size - len(data)) {
				return data, ErrExhausted
			}
			data = append(make([]byte, 0, size), data...)
		}
		var n int
		n, err = r.Read(data[len(data):cap(data)])
		if data = data[:len(data)+n]; len(data) > limit {
			return data, ErrTooLarge
		}
	}
	if !errors.Is(err, io.EOF) {
		return data, err
	}
	if len(data) < length {
		return data, io.ErrUnexpectedEOF
	}
	return data, nil
}

// nextSize returns the size for a buffer that is full. One spare byte lets the last read see the end.
func nextSize(have, length, limit int) int {
	if size := max(guess, 2*have); length < have && size < limit {
		return size
	} else if length < have {
		return limit + 1
	}
	size := length + 1
	for size > firstLoan && size/growth > have {
		size /= growth
	}
	return size
}
