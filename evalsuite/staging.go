package evalsuite

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"glossa/evalsuite/internal/samples"
)

// staging writes files beside their places, so that a run that fails leaves the folder's files as they were.
type staging struct {
	dir   string
	names []string
}

func (s *staging) draft(name string) string { return filepath.Join(s.dir, "."+name+".draft") }

func (s *staging) write(name string, content func(io.Writer) error) error {
	if err := os.MkdirAll(s.dir, 0o755); err != nil {
		return fmt.Errorf("making the run's folder: %w", err)
	}
	file, err := os.Create(s.draft(name))
	if err != nil {
		return fmt.Errorf("writing %s: %w", name, err)
	}
	s.names = append(s.names, name)
	return errors.Join(content(file), file.Close())
}

// commit puts the files in place. Those of a run with other samples are moved aside first, never replaced.
func (s *staging) commit(notes io.Writer) error {
	if !sameContent(s.draft(samples.FileName), filepath.Join(s.dir, samples.FileName)) {
		if err := s.moveAside(notes); err != nil {
			return fmt.Errorf("keeping the earlier run: %w", err)
		}
	}
	for _, name := range s.names {
		if err := os.Rename(s.draft(name), filepath.Join(s.dir, name)); err != nil {
			return fmt.Errorf("writing %s: %w", name, err)
		}
	}
	return nil
}

func (s *staging) moveAside(notes io.Writer) (err error) {
	aside := ""
	for _, name := range s.names {
		if _, err := os.Lstat(filepath.Join(s.dir, name)); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if aside == "" {
			aside, err = os.MkdirTemp(s.dir, "earlier-"+time.Now().UTC().Format("20060102-150405")+"-")
			if err != nil {
				return err
			}
			note(notes, "The folder's earlier results differ from these, and were moved to %s.", aside)
		}
		if err := os.Rename(filepath.Join(s.dir, name), filepath.Join(aside, name)); err != nil {
			return err
		}
	}
	return nil
}

func (s *staging) discard() {
	for _, name := range s.names {
		_ = os.Remove(s.draft(name)) // after commit there is none
	}
}

func sameContent(a, b string) bool {
	digestA, errA := digestFile(a)
	digestB, errB := digestFile(b)
	return errA == nil && errB == nil && digestA == digestB
}

func digestFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	digest := sha256.New()
	_, err = io.Copy(digest, file)
	return string(digest.Sum(nil)), err
}
