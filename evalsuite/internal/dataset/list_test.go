package dataset

import (
	"strings"
	"testing"
)

func wantRow(t *testing.T, table, row string) {
	t.Helper()
	if !strings.Contains(strings.Join(strings.Fields(table), " "), " "+row+" ") {
		t.Errorf("no %q in:\n%s", row, table)
	}
}

func TestListSaysWhatIsOnDisk(t *testing.T) {
	var out strings.Builder
	dir := writeFiles(t, map[string]string{
		"nsmc/ratings_test.txt": nsmcFile, "copy/nsmc/ratings_test.txt": nsmcFile, "DRCD_test.json": "{",
	})
	wantError(t, List(&out, dir), "DRCD_test.json")
	for _, row := range []string{
		"classify nsmc 49997 part: 2 original ko", "drcd 3493 unreadable", "piaf 3835 no stand-in for FQuAD fr",
		"marc 20000 no, by hand", "starter-commas 30 bundled model-written, small ru",
	} {
		wantRow(t, out.String(), row)
	}
}
