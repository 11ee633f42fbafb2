package budget

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

func TestReadAllReturnsTheBodyOrSaysWhyNot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(0, 300_000).Draw(t, "size")
		limit := rapid.IntRange(1, 300_000).Draw(t, "limit")
		length := rapid.SampledFrom([]int{-1, size}).Draw(t, "length")
		budget := New(limit + 1)
		lease := budget.Lease()
		data, err := lease.ReadAll(iotest.HalfReader(strings.NewReader(strings.Repeat("x", size))), length, limit)
		if size > limit != errors.Is(err, ErrTooLarge) ||
			(size <= limit && (err != nil || len(data) != size || budget.Used() < size)) {
			t.Fatalf("read %d bytes on %d borrowed: %v", len(data), budget.Used(), err)
		}
		lease.Close()
		if budget.Used() != 0 || lease.Take(1) {
			t.Fatalf("%d bytes are out after closing", budget.Used())
		}
	})
}

func TestAnnouncingABodyHoldsLittle(t *testing.T) {
	budget := New(1 << 30)
	_, err := budget.Lease().ReadAll(strings.NewReader("x"), 1<<25, 1<<25)
	if !errors.Is(err, io.ErrUnexpectedEOF) || budget.Used() > 1<<16 {
		t.Errorf("%d bytes borrowed: %v", budget.Used(), err)
	}
}

func TestALargeBodyIsCopiedLittle(t *testing.T) {
	const length = 10 << 20
	copied := 0
	for have := 0; have <= length; have = nextSize(have, length, length) {
		copied += have
	}
	if copied > length/6 {
		t.Errorf("%d bytes are copied", copied)
	}
}
