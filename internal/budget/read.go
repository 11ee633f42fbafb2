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
	// maxFirstSize is the most memory that a body gets before any of it has arrived.
	maxFirstSize = 64 << 10
	// defaultSize is the room for a body of unknown size, at first.
	defaultSize = 4 << 10
	// growth is the factor by which the buffer of an announced body grows when it is full.
	// All the copying on the way then adds up to a seventh of the body.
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
		data = data[:len(data)+n]
		if len(data) > limit {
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
	if length < have { // no length was announced, or a wrong one
		if size := max(defaultSize, 2*have); size < limit {
			return size
		}
		return limit + 1
	}
	size := length + 1
	for size > maxFirstSize && size/growth > have {
		size /= growth
	}
	return size
}
