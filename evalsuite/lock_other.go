//go:build !unix

package evalsuite

import "os"

// lock always succeeds on systems without flock. The recording still notices a second writer.
func lock(*os.File) bool { return true }
