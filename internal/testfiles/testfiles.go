// Package testfiles finds the public data sets that tests measure against.
// They belong to other people and are not in the repository.
package testfiles

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Shared returns the path of name inside the public data folder: $GLOSSATEST_DATA,
// or else shared/data beside the checkout. It skips the test if the path is absent.
func Shared(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("GLOSSATEST_DATA")
	if dir == "" {
		_, file, _, _ := runtime.Caller(0)
		dir = filepath.Join(filepath.Dir(file), "..", "..", "..", "shared", "data")
	}
	path := filepath.Join(dir, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		t.Skipf("public data is absent: %v; set GLOSSATEST_DATA to its folder", err)
	}
	return path
}
