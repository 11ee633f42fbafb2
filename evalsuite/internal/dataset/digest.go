package dataset

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"maps"
	"slices"
	"strconv"
)

// signatureBytes keeps a signature short enough to quote; it guards against mix-ups, not forgery.
const signatureBytes = 8

// A digest hashes lists of strings so that no two different lists run together.
type digest struct {
	hash   hash.Hash
	buffer []byte
}

func newDigest() *digest { return &digest{hash: sha256.New()} }

func (d *digest) add(texts ...string) {
	d.buffer = binary.AppendUvarint(d.buffer[:0], uint64(len(texts)))
	for _, text := range texts {
		d.buffer = append(binary.AppendUvarint(d.buffer, uint64(len(text))), text...)
	}
	d.hash.Write(d.buffer)
}

func (d *digest) addItem(i Item) {
	d.add(i.ID, i.Language, i.Target, string(i.Kind), i.Source, i.Text, i.Word, i.Question, i.Label)
	d.add(i.Answers...)
	if i.Messages != nil || i.Tools != nil {
		d.add(string(i.Tools), strconv.FormatBool(i.Complete))
		for _, message := range i.Messages {
			d.add(string(message))
		}
	}
	if i.Document != "" {
		d.add(i.Document)
	}
	if i.Versions == nil {
		return
	}
	for _, tag := range slices.Sorted(maps.Keys(i.Versions)) {
		v := i.Versions[tag]
		d.add(tag, v.Instruction, v.Context, v.Reference)
		d.add(v.Options...)
	}
}

func (d *digest) sum() []byte { return d.hash.Sum(nil) }

func (d *digest) String() string { return hex.EncodeToString(d.sum()[:signatureBytes]) }
