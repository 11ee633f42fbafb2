package socket

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestARenewalIsDueAtFirstAndThenEachSecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var renewal Renewal
		for i, want := range []bool{true, false, true, false} {
			if renewal.Due() != want {
				t.Errorf("after %d pauses, want %t", i, want)
			}
			time.Sleep(600 * time.Millisecond)
		}
	})
}
