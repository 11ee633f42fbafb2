// Package recording keeps a model's answers on disk, so that no call is paid for twice and a run
// can be replayed with no server.
//
// A recording is JSON Lines: a Header, then one Call a line. It holds answers and digests of
// requests, and never a request, an address or a key. One process may write to it at a time.
package recording

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"glossa/internal/input"
	"glossa/internal/standin"
)

// The name and version of the file format.
const (
	Format  = "glossa-eval-recording"
	Version = 1
)

// A Header says whose answers a recording holds.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Model   string `json:"model"`
	// Server is the kind of the model's server, which decides the form of a retry.
	Server string `json:"server,omitempty"`
}

// A Call is the outcome of one request.
type Call struct {
	Key Key `json:"key"`
	standin.Answer
	// Millis is how long the server took.
	Millis float64 `json:"ms"`
	// Attempts is set where the server was a deployed Glossa.
	Attempts int `json:"attempts,omitempty"`
	// Status and Error are set if the call failed. Status is 0 if no response came.
	Status int    `json:"status,omitempty"`
	Error  string `json:"error,omitempty"`
	// Old is set by Get for a call that was in the file before it was opened.
	Old bool `json:"-"`
}

// A Recording finds calls by key, in constant memory. It is safe for concurrent use.
type Recording struct {
	Header

	mutex sync.RWMutex
	file  *os.File
	size  int64
	index *index
	// opened is the size that the file had at first.
	opened int64
}

// Create starts a recording in a file that must not exist.
func Create(path string, header Header) (*Recording, error) {
	header.Format, header.Version = Format, Version
	line, _ := json.Marshal(header) // strings and a number
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err == nil {
		_, err = file.Write(append(line, '\n'))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return nil, fmt.Errorf("starting a recording: %w", err)
	}
	return Open(path, header.Model)
}

// Open opens the recording of a model to add to it. It refuses that of another model.
// The error wraps fs.ErrNotExist if there is no file.
func Open(path, model string) (*Recording, error) { return open(path, model, os.O_RDWR|os.O_APPEND) }

// OpenReadOnly is Open for a recording that is only to be replayed.
func OpenReadOnly(path, model string) (*Recording, error) { return open(path, model, os.O_RDONLY) }

func open(path, model string, flags int) (*Recording, error) {
	file, err := os.OpenFile(path, flags, 0)
	if err != nil {
		return nil, fmt.Errorf("opening the recording: %w", err)
	}
	r := &Recording{file: file}
	r.index, err = newIndex(initialSlots)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	err = r.load(model)
	if err == nil && flags != os.O_RDONLY {
		err = file.Truncate(r.size) // drops a last line that a crash cut short
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), r.Close())
	}
	r.opened = r.size
	return r, nil
}

func (r *Recording) load(model string) error {
	lines := input.NewRecords(r.file, input.MaxResult)
	reader := bufio.NewReaderSize(lines, 64<<10)
	line, _ := reader.ReadBytes('\n')
	if err := r.readHeader(line, model); err != nil {
		return err
	}
	r.size = int64(len(line))
	for number := 2; ; number++ {
		lines.Next()
		line, err := reader.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		var call Call
		if json.Unmarshal(line, &call) != nil || call.Key == (Key{}) {
			return fmt.Errorf("line %d is damaged; delete it, and its call will be made again", number)
		}
		if err := r.note(call.Key, len(line)); err != nil {
			return err
		}
	}
}

func (r *Recording) readHeader(line []byte, model string) error {
	err := json.Unmarshal(line, &r.Header)
	switch {
	case err != nil || !bytes.HasSuffix(line, []byte("\n")) || r.Format != Format:
		return errors.New("this is not a recording; move it away, or choose another folder")
	case r.Version > Version:
		return fmt.Errorf("its format is version %d, and this Glossa reads up to %d; upgrade Glossa",
			r.Version, Version)
	case r.Model != model:
		return fmt.Errorf("it holds the answers of %q, not of %q; choose another folder", r.Model, model)
	}
	return nil
}

// note indexes the line of that length which ends the file.
func (r *Recording) note(key Key, length int) error {
	r.size += int64(length)
	return r.index.put(slot{key, r.size - int64(length), int64(length)})
}

// Get returns the latest call with the key. A nil recording holds none.
func (r *Recording) Get(key Key) (call Call, found bool, err error) {
	if r == nil {
		return call, false, nil
	}
	r.mutex.RLock()
	defer r.mutex.RUnlock()
	_, place, err := r.index.find(key)
	if err != nil || place.length == 0 {
		return call, false, err
	}
	line := make([]byte, place.length)
	_, err = r.file.ReadAt(line, place.offset)
	if err == nil {
		err = json.Unmarshal(line, &call)
	}
	if err != nil || call.Key != key {
		return call, false, errors.Join(fmt.Errorf("%s changed while in use; is another run writing to it?",
			r.file.Name()), err)
	}
	call.Old = place.offset < r.opened
	return call, true, nil
}

// Put adds a call. It is in the file when Put returns, so it survives the process.
func (r *Recording) Put(call Call) error {
	line, err := json.Marshal(&call)
	if err != nil {
		return fmt.Errorf("recording a call: %w", err)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if _, err := r.file.Write(append(line, '\n')); err != nil {
		return fmt.Errorf("recording a call: %w", err)
	}
	return r.note(call.Key, len(line)+1)
}

// Close releases the files. Closing a nil recording does nothing.
func (r *Recording) Close() error {
	if r == nil {
		return nil
	}
	return errors.Join(r.file.Close(), r.index.close())
}
