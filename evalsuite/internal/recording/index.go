package recording

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
)

const (
	slotSize     = 32
	initialSlots = 1 << 14
)

// An index is a hash table in a temporary file, so that millions of calls cost no memory.
// It probes linearly and stays at most half full.
type index struct {
	file        *os.File
	slots, used int64
}

// A slot places a key's line in the recording. An empty one has no length.
type slot struct {
	key            Key
	offset, length int64
}

func newIndex(slots int64) (*index, error) {
	file, err := os.CreateTemp("", "glossa-index-*")
	if err != nil {
		return nil, fmt.Errorf("indexing the recording: %w", err)
	}
	_ = os.Remove(file.Name()) // so that a crash leaves nothing; on Windows, close removes it
	x := &index{file: file, slots: slots}
	if err := file.Truncate(slots * slotSize); err != nil {
		return nil, errors.Join(fmt.Errorf("indexing the recording: %w", err), x.close())
	}
	return x, nil
}

// find returns the key's slot, or else the empty one where it belongs.
func (x *index) find(key Key) (int64, slot, error) {
	var raw [slotSize]byte
	for at := int64(binary.LittleEndian.Uint64(key[:]) % uint64(x.slots)); ; at = (at + 1) % x.slots {
		if _, err := x.file.ReadAt(raw[:], at*slotSize); err != nil {
			return 0, slot{}, fmt.Errorf("reading the recording's index: %w", err)
		}
		if s := decodeSlot(raw); s.length == 0 || s.key == key {
			return at, s, nil
		}
	}
}

func (x *index) put(s slot) error {
	at, old, err := x.find(s.key)
	if err != nil {
		return err
	}
	raw := append(make([]byte, 0, slotSize), s.key[:]...)
	raw = binary.LittleEndian.AppendUint64(raw, uint64(s.offset))
	raw = binary.LittleEndian.AppendUint64(raw, uint64(s.length))
	if _, err := x.file.WriteAt(raw, at*slotSize); err != nil {
		return fmt.Errorf("writing the recording's index: %w", err)
	}
	if old.length == 0 {
		x.used++
	}
	if 2*x.used > x.slots {
		return x.grow()
	}
	return nil
}

func (x *index) grow() error {
	larger, err := newIndex(4 * x.slots)
	if err != nil {
		return err
	}
	reader := bufio.NewReader(io.NewSectionReader(x.file, 0, x.slots*slotSize))
	var raw [slotSize]byte
	for range x.slots {
		_, err := io.ReadFull(reader, raw[:])
		if s := decodeSlot(raw); err == nil && s.length > 0 {
			err = larger.put(s)
		}
		if err != nil {
			return errors.Join(err, larger.close())
		}
	}
	*x, *larger = *larger, *x
	return larger.close()
}

func decodeSlot(raw [slotSize]byte) slot {
	return slot{Key(raw[:]), int64(binary.LittleEndian.Uint64(raw[16:])), int64(binary.LittleEndian.Uint64(raw[24:]))}
}

func (x *index) close() error {
	defer os.Remove(x.file.Name())
	return x.file.Close()
}
