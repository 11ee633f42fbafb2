//go:build unix

package evalsuite

import (
	"errors"
	"os"
	"syscall"
)

// lock reports whether no other run holds the folder. The lock ends with the process, so a crash
// leaves none behind. A file system without locks is taken on trust.
func lock(folder *os.File) bool {
	return !errors.Is(syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}
