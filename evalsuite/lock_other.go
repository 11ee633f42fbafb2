//go:build !unix

package evalsuite

import "os"

// lock has none to take here. The recording still notices a second writer.
func lock(*os.File) bool { return true }
