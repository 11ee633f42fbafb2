// Package logs reads logged traffic as exchanges, one at a time. docs/audit.md describes the formats.
//
// A file is cut into entries: lines, the objects of an array, or rows. Each entry's fields show its format,
// so one file may hold several. A format rebuilds the request's body, which package wire then reads as in serving.
package logs

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"unicode/utf8"

	"glossa/internal/input"
	"glossa/internal/wire"
)

// A File is a log, which may be gzipped.
type File struct {
	Name string
	Open func() (io.ReadCloser, error)
}

// A Place says where an entry starts.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Entry counts from 1 in a file that is not JSON Lines, where one line may hold them all.
	Entry int `json:"entry,omitempty"`
	// ID is the log's own name for the entry, if it has one.
	ID string `json:"id,omitempty"`
}

func (p Place) String() string {
	if p.Entry > 0 {
		return fmt.Sprintf("%s:%d (entry %d)", p.File, p.Line, p.Entry)
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// An Exchange is a request with its answer. It shares no memory with the reader.
type Exchange struct {
	Place  Place
	Format Format
	// Body is what the app sent, as far as the log shows, and Request is that parsed.
	Body    []byte
	Request *wire.Request
	Answer  Answer

	headers object
}

// Header returns a header of the request, or "" if the log does not have it.
func (x *Exchange) Header(name string) string { return x.headers.get(name).text() }

// A Skip is an entry that gave no exchange. Its cause never quotes the entry.
type Skip struct {
	Place Place
	Cause error
}

func (s *Skip) Error() string { return s.Place.String() + ": " + s.Cause.Error() }
func (s *Skip) Unwrap() error { return s.Cause }

// These are the causes for skipping an entry that has nothing wrong with it.
var (
	ErrFailed       = errors.New("the call failed, so it has no answer")
	ErrNoGeneration = errors.New("the entry is no generation of text")
)

// Read yields the files' exchanges in order. It goes on after an error that is a *Skip, and ends after any other.
func Read(files []File) iter.Seq2[*Exchange, error] {
	return func(yield func(*Exchange, error) bool) {
		r := reader{yield: yield}
		defer r.batches.close()
		for i, file := range files {
			r.file = i
			r.readFile(file)
		}
		for place, cause := range r.batches.unmatched() {
			r.skip(place, cause)
		}
	}
}

type reader struct {
	yield   func(*Exchange, error) bool
	stopped bool
	// file is the index of the file being read, and place that of its entry.
	file    int
	place   Place
	batches batches
}

func (r *reader) readFile(file File) {
	if r.stopped {
		return
	}
	source, err := file.Open()
	if err != nil {
		r.fail(err)
		return
	}
	defer source.Close()
	for entry, err := range entries(source) {
		r.place = Place{File: file.Name, Line: entry.line, Entry: entry.number}
		switch {
		case err != nil:
			r.skip(r.place, err)
		case !utf8.Valid(entry.json):
			r.skip(r.place, input.ErrEncoding)
		default:
			r.readEntry(entry.json, 0)
		}
		if r.stopped {
			return
		}
	}
}

func (r *reader) send(x *Exchange, err error) { r.stopped = r.stopped || !r.yield(x, err) }

func (r *reader) skip(place Place, cause error) { r.send(nil, &Skip{place, cause}) }

func (r *reader) fail(err error) {
	r.send(nil, err)
	r.stopped = true
}

// emit parses a call and sends it on.
func (r *reader) emit(format Format, c call) {
	x, err := c.exchange()
	if err != nil {
		r.skip(r.place, err)
		return
	}
	x.Place, x.Format = r.place, format
	r.send(x, nil)
}
