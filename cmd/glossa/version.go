package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by the linker in a release.
var version string

// versionLine falls back on what the go command stamps: a tag, or a version made of the commit.
func versionLine() string {
	var stamped string
	if build, ok := debug.ReadBuildInfo(); ok {
		stamped = build.Main.Version
	}
	return fmt.Sprintf("glossa %s (%s, %s/%s, %s)",
		cmp.Or(version, stamped, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH, edition)
}
