package dataset

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
)

// maxDownload is far above any set's size, and keeps a runaway answer from filling the disk.
const maxDownload = 1 << 30

// writePart fills a hidden file beside target and returns its name. On failure it leaves nothing.
// It first clears what a killed fetch left of the same file.
func writePart(target string, write func(io.Writer) error) (string, error) {
	dir, prefix := filepath.Dir(target), "."+filepath.Base(target)+".part"
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	entries, _ := os.ReadDir(dir) // on failure the leftovers stay, which does no harm
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
	part, err := os.CreateTemp(dir, prefix)
	if err != nil {
		return "", err
	}
	if err := errors.Join(write(part), part.Chmod(0o644), part.Close()); err != nil {
		os.Remove(part.Name())
		return "", err
	}
	return part.Name(), nil
}

func (f Fetcher) download(ctx context.Context, address string, w io.Writer) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	idleTimeout := cmp.Or(f.IdleTimeout, time.Minute)
	silence := time.AfterFunc(idleTimeout, func() {
		cancel(fmt.Errorf("the server sent nothing for %v", idleTimeout))
	})
	defer silence.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s; get the file another way, and put it under this name in %s",
			request.URL.Redacted(), response.Status, f.Dir)
	}
	w = io.MultiWriter(w, watchdog{silence, idleTimeout})
	if f.Progress != nil {
		bar := f.Progress(path.Base(request.URL.Path), response.ContentLength)
		defer bar.Close()
		w = io.MultiWriter(w, bar)
	}
	if err := copyBounded(w, response.Body); err != nil {
		return fmt.Errorf("download %s: %w", request.URL.Redacted(), err)
	}
	return nil
}

// A watchdog resets its timer at each write.
type watchdog struct {
	timer *time.Timer
	after time.Duration
}

func (w watchdog) Write(p []byte) (int, error) {
	w.timer.Reset(w.after)
	return len(p), nil
}

func copyBounded(w io.Writer, r io.Reader) error {
	n, err := io.Copy(w, io.LimitReader(r, maxDownload))
	if n == maxDownload {
		return errors.New("the file is over 1 GiB, which no set's is")
	}
	return err
}

// An archive is a downloaded .tar.gz, or the reason that there is none.
type archive struct {
	name string
	err  error
}

func (t *transfer) unpack(ctx context.Context, from location, w io.Writer) error {
	a, tried := t.archives[from.address]
	if !tried {
		a.name, a.err = writePart(filepath.Join(t.Dir, path.Base(from.address)), func(w io.Writer) error {
			return t.download(ctx, from.address, w)
		})
		t.archives[from.address] = a
	}
	if a.err != nil {
		return a.err
	}
	if err := copyMember(w, a.name, from.member); err != nil {
		return fmt.Errorf("find %s in the archive: %w", from.member, err)
	}
	return nil
}

func copyMember(w io.Writer, name, member string) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	for members := tar.NewReader(unzipped); ; {
		header, err := members.Next()
		if err != nil {
			return err
		}
		if path.Clean(header.Name) == member {
			return copyBounded(w, members)
		}
	}
}

func (t *transfer) close() {
	for _, a := range t.archives {
		if a.err == nil {
			os.Remove(a.name)
		}
	}
}
