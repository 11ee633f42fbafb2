package logs

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"os"
	"slices"

	"github.com/cespare/xxhash/v2"
)

var (
	errNoBatchOutput = errors.New("no line has the response for this custom_id; give the batch's output file too")
	errNoBatchInput  = errors.New("no line has the request for this custom_id; give the batch's input file too")
)

// batches joins the lines of OpenAI's input and output files, which are in different orders.
// The first of a pair waits in a temporary file, and only its place is kept in memory.
type batches struct {
	spool  *os.File
	writer *bufio.Writer
	size   int64
	// waiting holds the lines by a hash of their custom_id, which different batches may share.
	waiting map[uint64][]batchLine
	// partners says which file last answered each file's lines, and names has the files' names.
	partners map[int32]int32
	names    map[int32]string
}

type batchLine struct {
	offset           int64
	size, file, line int32
	isRequest        bool
}

func (r *reader) readBatchLine(entry object) {
	line := batchLine{file: int32(r.file), line: int32(r.place.Line), isRequest: entry.has(requestKeys...)}
	id := entry.get("custom_id")
	key := xxhash.Sum64String(cmp.Or(id.text(), string(id)))
	other, err := r.batches.takePartner(key, line)
	if err == nil && other == nil {
		err = r.batches.keep(key, line, r.place.File, entry.json())
	}
	switch {
	case err != nil:
		r.fail(fmt.Errorf("joining a batch's files in the temporary folder, which TMPDIR can move: %w", err))
	case other != nil:
		r.emit(Batch, pairCall(append(entry, other.object()...)))
	}
}

// takePartner returns the other line of a pair, or nil if it has not come. Where batches share ids,
// it prefers a file that no other file has answered.
func (b *batches) takePartner(key uint64, line batchLine) (value, error) {
	waiting := b.waiting[key]
	if len(waiting) == 0 || waiting[0].isRequest == line.isRequest {
		return nil, nil
	}
	at := max(0, slices.IndexFunc(waiting, func(other batchLine) bool {
		partner, answered := b.partners[other.file]
		return !answered || partner == line.file
	}))
	other := waiting[at]
	b.partners[other.file] = line.file
	waiting[at] = waiting[0]
	b.waiting[key] = waiting[1:]
	if len(waiting) == 1 {
		delete(b.waiting, key)
	}
	err := b.writer.Flush()
	if err != nil {
		return nil, err
	}
	json := make(value, other.size)
	_, err = b.spool.ReadAt(json, other.offset)
	return json, err
}

func (b *batches) keep(key uint64, line batchLine, fileName string, json value) error {
	if b.spool == nil {
		spool, err := os.CreateTemp("", "glossa-batch-*")
		if err != nil {
			return err
		}
		_ = os.Remove(spool.Name()) // so that no text outlives the process; where that fails, close tries again
		*b = batches{
			spool: spool, writer: bufio.NewWriterSize(spool, window),
			waiting: map[uint64][]batchLine{}, partners: map[int32]int32{}, names: map[int32]string{},
		}
	}
	line.offset, line.size = b.size, int32(len(json))
	b.size += int64(len(json))
	b.waiting[key] = append(b.waiting[key], line)
	b.names[line.file] = fileName
	_, err := b.writer.Write(json)
	return err
}

// unmatched yields the lines that still wait, in the order in which they were read.
func (b *batches) unmatched() iter.Seq2[Place, error] {
	return func(yield func(Place, error) bool) {
		var lines []batchLine
		for _, waiting := range b.waiting {
			lines = append(lines, waiting...)
		}
		slices.SortFunc(lines, func(a, b batchLine) int { return cmp.Compare(a.offset, b.offset) })
		for _, line := range lines {
			cause := errNoBatchInput
			if line.isRequest {
				cause = errNoBatchOutput
			}
			if !yield(Place{File: b.names[line.file], Line: int(line.line)}, cause) {
				return
			}
		}
	}
}

func (b *batches) close() {
	if b.spool != nil {
		_ = b.spool.Close()
		_ = os.Remove(b.spool.Name())
	}
}
