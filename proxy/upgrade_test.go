package proxy

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"testing"

	up "glossa/internal/testupstream"
)

// The fixture is what "glossa serve" of commit 8340e13 stored: 20 requests under observe and default, and one rating.
func TestAnExperimentOfTheFirstReleaseGoesOn(t *testing.T) {
	packed, err := os.Open("testdata/served-by-version-1.db.gz")
	must(t, err)
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	must(t, err)
	content, err := io.ReadAll(unpacked)
	must(t, err)

	store := fmt.Sprintf("store: {path: %q, retention: 0}\n", tempFile(t, "glossa.db", string(content)))
	r := start(t, store+exp1("observe", "default"), up.Say(german))
	equal(t, "the arm", r.arm(chat(question, false), UnitHeader, inTreatment), "treatment")
	r.record()
	equal(t, "feedback on an old answer", r.rate("chatcmpl-2", "1").status, 200)
	report := r.report(0)
	equal(t, "units, requests and ratings",
		fmt.Sprint(report.Units(), report.Arms[1].Requests, report.Ratings()), "20 11 2")
}
