package dataset

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A Fetcher downloads public sets into a folder. A file appears there only once it is whole and has
// passed its check, so a fetch that was cut off goes on with the first file that is missing.
type Fetcher struct {
	Dir string
	// Mirror, if set, replaces every publisher. It is the address of a folder laid out as Dir is.
	Mirror string
	// Out gets each set's licence, and a line for each file.
	Out io.Writer
	// Progress, if set, returns the writer that follows one download. The size is -1 if unknown.
	Progress func(name string, size int64) io.WriteCloser
	// IdleTimeout is how long a server may stay silent. Zero means a minute.
	IdleTimeout time.Duration
}

// Fetch downloads the named sets, or suites, or with no names all that can be downloaded.
// It goes on after a set that fails, and returns all the failures.
func (f Fetcher) Fetch(ctx context.Context, names ...string) error {
	u, err := url.Parse(f.Mirror)
	if f.Mirror != "" && (err != nil || u.Host == "" || !strings.HasPrefix(u.Scheme, "http")) {
		return errors.New("the mirror must be an address that starts with http:// or https://")
	}
	sets, err := setsToFetch(names)
	if err != nil {
		return err
	}
	var failures []error
	for _, set := range sets {
		err := f.fetchSet(ctx, set)
		if ctx.Err() != nil {
			return fmt.Errorf("%w; run the command again to go on", context.Cause(ctx))
		}
		if err == nil && set.Obtain != "" && slices.Contains(names, set.Name) {
			err = errors.New("it cannot be downloaded")
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("set %s: %w", set.Name, err))
		}
	}
	return errors.Join(failures...)
}

func setsToFetch(names []string) ([]Set, error) {
	sets, err := Catalog()
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if _, err := Lookup(sets, name); err != nil && !slices.Contains(Suites(), Suite(name)) {
			return nil, err
		}
	}
	return slices.DeleteFunc(sets, func(set Set) bool {
		implied := !set.Bundled() && (len(names) == 0 || slices.Contains(names, string(set.Suite)))
		return !implied && !slices.Contains(names, set.Name)
	}), nil
}

func (f Fetcher) fetchSet(ctx context.Context, set Set) error {
	fmt.Fprintf(f.Out, "%s, by %s\n  licence: %s\n", set.Name, set.Makers, set.Licence)
	switch {
	case set.Bundled():
		fmt.Fprintln(f.Out, "  it is inside the binary")
		return nil
	case set.Obtain != "":
		fmt.Fprintf(f.Out, "  to get it: %s\n", set.Obtain)
		return nil
	}
	t := &transfer{Fetcher: f, set: set, archives: map[string]archive{}}
	defer t.close()
	for _, file := range set.Files {
		outcome, err := t.ensure(ctx, file)
		if err != nil {
			fmt.Fprintf(f.Out, "  %s: failed\n", file.Path)
			return fmt.Errorf("%s: %w", file.Path, err)
		}
		fmt.Fprintf(f.Out, "  %s: %s\n", file.Path, outcome)
	}
	return nil
}

// A transfer is the fetching of one set.
type transfer struct {
	Fetcher
	set Set
	// archives are kept until the set is done, since one holds many of its files.
	archives map[string]archive
}

// A location is where a file can be had: at an address, or as a member of the archive there.
type location struct{ address, member, name string }

func (t *transfer) locations(file File) []location {
	if t.Mirror != "" {
		mirror, _ := url.Parse(t.Mirror) // Fetch has checked it
		return []location{{address: mirror.JoinPath(file.Path).String(), name: "the mirror"}}
	}
	locations := []location{{file.URL, file.Member, "the publisher"}}
	if file.Copy != "" {
		locations = append(locations, location{address: file.Copy, name: "a third party's copy"})
	}
	return locations
}

// ensure puts the file in the folder unless it is there and sound, and says what it did.
func (t *transfer) ensure(ctx context.Context, file File) (string, error) {
	target := filepath.Join(t.Dir, filepath.FromSlash(file.Path))
	if t.verify(file, target) == nil {
		return "already here", nil
	}
	if err := os.Remove(target); err != nil && !errors.Is(err, os.ErrNotExist) {
		return "", err
	}
	proof := "checksum matches"
	if file.SHA256 == "" {
		proof = "no checksum is known, but it reads"
	}
	var failures []error
	for _, from := range t.locations(file) {
		err := t.install(ctx, file, from, target)
		if err == nil {
			return "fetched from " + from.name + ", " + proof, nil
		}
		failures = append(failures, fmt.Errorf("from %s: %w", from.name, err))
	}
	return "", errors.Join(failures...)
}

func (t *transfer) install(ctx context.Context, file File, from location, target string) error {
	part, err := writePart(target, func(w io.Writer) error {
		if from.member != "" {
			return t.unpack(ctx, from, w)
		}
		return t.download(ctx, from.address, w)
	})
	if err != nil {
		return err
	}
	defer os.Remove(part)
	if err := t.verify(file, part); err != nil {
		return fmt.Errorf("%w, so it was not kept", err)
	}
	return os.Rename(part, target)
}

// verify checks a file's checksum. Without one it reads all the items, which catches a login page
// or a truncated download.
func (t *transfer) verify(file File, name string) error {
	if file.SHA256 == "" {
		err := feed{set: t.set, files: []source{{File: file, name: name}}}.each(func(Item) error { return nil })
		if err != nil {
			return fmt.Errorf("the file does not read as this set (%w)", err)
		}
		return nil
	}
	content, err := os.Open(name)
	if err != nil {
		return err
	}
	defer content.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, content); err != nil {
		return err
	}
	if got := hex.EncodeToString(sum.Sum(nil)); got != file.SHA256 {
		return fmt.Errorf("the file's SHA-256 is %s and not %s", got, file.SHA256)
	}
	return nil
}
