package store

import (
	"encoding/binary"
	"errors"
	"strings"
	"time"

	"glossa/internal/detect"
	"glossa/policies"
	"glossa/proxy/record"
)

var errDamaged = errors.New("a stored batch of records is damaged")

// A codec packs the records of one batch, or unpacks them. Each record is its length in four bytes,
// and then the fields in the order of the method "record". A number is a varint. A name is
// spelt out where it first occurs in the batch, and is a number after that.
//
// Fields may be added at the end of a record with no migration, since a missing one reads as zero.
type codec struct {
	data    []byte
	reading bool
	// numbers serves packing, and names unpacking.
	numbers map[string]int
	names   []string
	damaged bool
}

// record lists the fields once, for both directions.
func (c *codec) record(r *record.Record) {
	c.text(&r.ID)
	c.text(&r.Completion)
	c.time(&r.Start)
	names(c, &r.Endpoint, &r.Client, &r.Failure, &r.Cause, &r.Set, &r.Model, &r.Withheld)
	numbers(c, &r.Status, &r.Usage.Prompt, &r.Usage.Completion, &r.Dropped.Prompt, &r.Dropped.Completion)
	numbers(c, &r.Duration, &r.FirstText, &r.Held)
	c.flags(&r.Stream, &r.CutShort, &r.Usage.Estimated, &r.Dropped.Estimated)
	c.language(&r.Language)
	names(c, &r.Rule)
	names(c, &r.Task)
	names(c, &r.First, &r.Delivered)
	names(c, &r.FirstCheck, &r.DeliveredCheck)
	for i := range length(c, &r.Reasons) {
		c.reason(&r.Reasons[i])
	}
	for i := range length(c, &r.Attempts) {
		c.attempt(&r.Attempts[i])
	}
	c.assignment(&r.Assignment)
}

func (c *codec) reason(r *policies.Reason) {
	names(c, &r.Policy, &r.Why, &r.Evidence)
	c.flags(&r.Fired)
}

func (c *codec) attempt(a *record.Attempt) {
	names(c, &a.Move)
	names(c, &a.Verdict)
	names(c, &a.Fault)
	names(c, &a.Found, &a.Upstream)
	c.time(&a.Start)
	c.time(&a.End)
	numbers(c, &a.Status, &a.Offset)
	c.flags(&a.Used)
}

func (c *codec) assignment(a *record.Assignment) {
	names(c, &a.Experiment, &a.Digest, &a.Arm)
	names(c, &a.Source)
	numbers(c, &a.Index)
	numbers(c, &a.Unit)
}

// pack appends a record to c.data. It keeps no part of the record.
func (c *codec) pack(r *record.Record) {
	start := len(c.data)
	c.data = append(c.data, 0, 0, 0, 0)
	c.record(r)
	binary.LittleEndian.PutUint32(c.data[start:], uint32(len(c.data)-start-4))
}

// unpack passes each record of a batch to visit, which may keep it.
func unpack(batch []byte, visit func(*record.Record)) error {
	c := &codec{reading: true}
	for len(batch) > 0 {
		if len(batch) < 4 || uint64(len(batch)-4) < uint64(binary.LittleEndian.Uint32(batch)) {
			return errDamaged
		}
		end := 4 + int(binary.LittleEndian.Uint32(batch))
		var r record.Record
		c.data, batch = batch[4:end], batch[end:]
		if c.record(&r); c.damaged {
			return errDamaged
		}
		visit(&r)
	}
	return nil
}

func numbers[N ~int | ~int64 | ~uint64](c *codec, values ...*N) {
	for _, value := range values {
		if !c.reading {
			c.data = binary.AppendUvarint(c.data, uint64(*value))
			continue
		}
		number, size := binary.Uvarint(c.data)
		*value, c.data, c.damaged = N(number), c.data[max(0, size):], c.damaged || size < 0
	}
}

// count handles the size of something that follows, which takes at least a byte for each part.
func (c *codec) count(size int) int {
	if numbers(c, &size); c.reading && (size < 0 || size > len(c.data)) {
		c.damaged = true
		return 0
	}
	return size
}

func length[T any](c *codec, list *[]T) int {
	size := c.count(len(*list))
	if c.reading && size > 0 {
		*list = make([]T, size)
	}
	return size
}

func (c *codec) text(text *string) {
	if size := c.count(len(*text)); c.reading {
		*text, c.data = string(c.data[:size]), c.data[size:]
	} else {
		c.data = append(c.data, *text...)
	}
}

// The number that stands for a name: none, one that is spelt out next, or firstName and up.
const (
	noName = iota
	newName
	firstName
)

func names[S ~string](c *codec, values ...*S) {
	for _, value := range values {
		if c.reading {
			*value = S(c.readName())
		} else {
			c.writeName(string(*value))
		}
	}
}

func (c *codec) writeName(name string) {
	if name == "" {
		c.data = append(c.data, noName)
	} else if number, known := c.numbers[name]; known {
		numbers(c, &number)
	} else {
		c.numbers[strings.Clone(name)] = firstName + len(c.numbers)
		c.data = append(c.data, newName)
		c.text(&name)
	}
}

func (c *codec) readName() (name string) {
	var number int
	switch numbers(c, &number); {
	case number == newName:
		c.text(&name)
		c.names = append(c.names, name)
	case number >= firstName && number-firstName < len(c.names):
		name = c.names[number-firstName]
	case number != noName:
		c.damaged = true
	}
	return name
}

func (c *codec) flags(flags ...*bool) {
	var bits int
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	if numbers(c, &bits); c.reading {
		for i, flag := range flags {
			*flag = bits&(1<<i) != 0
		}
	}
}

func (c *codec) time(t *time.Time) {
	micros := t.UnixMicro()
	if numbers(c, &micros); c.reading {
		*t = time.UnixMicro(micros).UTC()
	}
}

// language goes by the tag, since a language's number changes when the detector learns another.
func (c *codec) language(language *detect.Language) {
	tag := policies.FormatLanguage(*language)
	if names(c, &tag); c.reading {
		*language, _ = policies.ParseLanguage(tag) // one that this version lacks reads as unknown
	}
}
