package store

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"glossa/proxy/internal/record"
)

// An index with a row for each id would dirty a page of the database for each request. Instead, a key is
// four bytes of the id's hash and the batch's id. Keys start out loose. Once there are enough they are
// spread over buckets by their first byte, so that a look-up reads one bucket and the loose ones.
const (
	hashSize    = 4
	keySize     = hashSize + 8
	buckets     = 256
	looseBucket = -1
	// spreadAt is the size of the loose keys at which each bucket gets about 128.
	spreadAt = 128 * buckets * keySize
)

var (
	// ErrNotFound means that there is no such record or experiment.
	ErrNotFound = errors.New("not found")
	// ErrAmbiguous means that several answers had the same completion id.
	ErrAmbiguous = errors.New("several answers had this id")
)

func hashOf(id string) uint32 { return uint32(xxhash.Sum64String(id)) }

func appendKey(keys []byte, id string, batch int64) []byte {
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint32(keys, hashOf(id)), uint64(batch))
}

func (t *transaction) addLooseKeys(newest int64, keys []byte) {
	t.exec("INSERT INTO glossa_keys VALUES ($1, $2, $3)", looseBucket, newest, keys)
}

// joinKeys makes one row of the loose keys, or spreads them if there are enough.
func (t *transaction) joinKeys() {
	var all []byte
	var keys sql.RawBytes
	var at, newest int64
	const query = "DELETE FROM glossa_keys WHERE bucket = $1 RETURNING newest, entries"
	t.each(query, []any{looseBucket}, []any{&at, &keys}, func() error {
		all = append(all, keys...)
		newest = max(newest, at)
		return nil
	})
	if len(all) >= spreadAt {
		t.spreadKeys(newest, all)
	} else if len(all) > 0 {
		t.addLooseKeys(newest, all)
	}
}

func (t *transaction) spreadKeys(newest int64, keys []byte) {
	var spread [buckets][]byte
	for key := range slices.Chunk(keys, keySize) {
		spread[key[0]] = append(spread[key[0]], key...)
	}
	rows, args := []string{}, []any{newest}
	for bucket, keys := range spread {
		if len(keys) > 0 {
			args = append(args, keys)
			rows = append(rows, fmt.Sprintf("(%d, $1, $%d)", bucket, len(args)))
		}
	}
	t.exec("INSERT INTO glossa_keys VALUES "+strings.Join(rows, ", "), args...)
}

// Record returns the record with the given id, or that of the one completion with it.
// The error may be ErrNotFound or ErrAmbiguous.
func (r *Reader) Record(ctx context.Context, id string) (*record.Record, error) {
	batches, err := r.batchesWith(ctx, id)
	var found []*record.Record
	for i := len(batches) - 1; i >= 0 && err == nil && len(found) < 2; i-- {
		var more []*record.Record
		more, err = r.findIn(ctx, batches[i], id)
		found = append(found, more...)
	}
	switch {
	case err != nil:
		return nil, r.failure(err)
	case len(found) == 0 || id == "":
		return nil, ErrNotFound
	case len(found) > 1:
		return nil, ErrAmbiguous
	}
	return found[0], nil
}

// findIn looks in the table of version 1 first. In the other order it would miss a batch that convert moves meanwhile.
func (r *Reader) findIn(ctx context.Context, batch int64, id string) ([]*record.Record, error) {
	var rows []byte
	read := func(table string) error {
		return each(ctx, r.db.reads, "SELECT records FROM "+table+" WHERE id = $1", []any{batch}, []any{&rows}, nil)
	}
	err := read("glossa_batches")
	if rows != nil {
		rows, err = unpack(rows)
	} else if err == nil {
		err = read("glossa_record_batches")
	}
	if err != nil {
		return nil, err
	}
	return findRows(rows, id)
}

// batchesWith returns the batches that may hold the id. Some may be past retention, and gone.
func (r *Reader) batchesWith(ctx context.Context, id string) (batches []int64, err error) {
	var keys sql.RawBytes
	hash, seen := hashOf(id), map[int64]bool{}
	const query = "SELECT entries FROM glossa_keys WHERE bucket IN ($1, $2)"
	err = each(ctx, r.db.reads, query, []any{looseBucket, int(hash % buckets)}, []any{&keys}, func() error {
		for rest := keys; len(rest) >= keySize; rest = rest[keySize:] {
			batch := int64(binary.LittleEndian.Uint64(rest[hashSize:]))
			if binary.LittleEndian.Uint32(rest) == hash && !seen[batch] {
				batches = append(batches, batch)
				seen[batch] = true
			}
		}
		return nil
	})
	return batches, err
}
