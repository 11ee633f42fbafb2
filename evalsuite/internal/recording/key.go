package recording

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
)

// A Key identifies a call. Released recordings depend on how it is made, so that must not change.
type Key [16]byte

// A Draw tells apart calls with the same body, which a sampling model answers differently.
type Draw struct {
	// Seed is the run's.
	Seed uint64
	// Sample numbers the repeats of a request, from 0.
	Sample int
	// Attempt counts how often the same body was sent before, on behalf of the same request.
	Attempt int
}

// KeyOf returns the key of a request's body. scope holds whatever else decides the answer.
func KeyOf(body []byte, draw Draw, scope string) Key {
	digest := sha256.New()
	fmt.Fprintf(digest, "%d %d %d %q\n", draw.Seed, draw.Sample, draw.Attempt, scope)
	digest.Write(body)
	return Key(digest.Sum(nil))
}

// MarshalText implements encoding.TextMarshaler.
func (k Key) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, k[:]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *Key) UnmarshalText(text []byte) error {
	if len(text) != 2*len(k) {
		return errors.New("a key has 32 hexadecimal digits")
	}
	_, err := hex.Decode(k[:], text)
	return err
}
