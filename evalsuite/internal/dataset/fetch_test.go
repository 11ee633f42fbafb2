package dataset

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"glossa/internal/testfiles"
)

// serve starts a server, and returns its address and its count of requests.
func serve(t *testing.T, handler http.HandlerFunc) (string, *atomic.Int32) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		handler(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL, &requests
}

func answer(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) }
}

func checksum(content string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(content))) }

func reviewSet(files ...File) Set {
	return Set{Name: "reviews", Suite: Classify, Format: "nsmc", Licence: "CC0", Files: files}
}

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	var got []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			got = append(got, name)
		}
		return err
	})
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("the folder holds %v, %v; want %v", got, err, want)
	}
}

func TestFetchKeepsNothingOfABadDownload(t *testing.T) {
	cut := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "9999")
		_, _ = io.WriteString(w, nsmcFile)
		w.(http.Flusher).Flush()
	}
	for want, test := range map[string]struct {
		handler http.HandlerFunc
		sum     string
	}{
		"404 Not Found":             {http.NotFound, ""},
		"SHA-256":                   {answer(nsmcFile + "3\ta\t1\n"), checksum(nsmcFile)},
		"does not read as this set": {answer("<html>Sign in</html>"), ""},
		"unexpected EOF":            {cut, ""},
		"sent nothing": {func(w http.ResponseWriter, r *http.Request) {
			cut(w, r)
			<-r.Context().Done()
		}, ""},
	} {
		t.Run(want, func(t *testing.T) {
			address, _ := serve(t, test.handler)
			f := Fetcher{Dir: t.TempDir(), Out: io.Discard}
			if want == "sent nothing" {
				f.IdleTimeout = 50 * time.Millisecond
			}
			wantError(t, f.fetchSet(t.Context(), reviewSet(File{Path: "r/a.txt", URL: address, SHA256: test.sum})),
				"r/a.txt", want)
			wantFiles(t, f.Dir)
		})
	}
}

type progressLog struct{ bytes.Buffer }

func (*progressLog) Close() error { return nil }

func TestFetchGoesOnWhereItStopped(t *testing.T) {
	address, requests := serve(t, answer(nsmcFile))
	dir := writeFiles(t, map[string]string{"good.txt": nsmcFile, "bad.txt": nsmcFile[:30], ".cut.txt.part123": "id"})
	var files []File
	for _, name := range []string{"good.txt", "bad.txt", "cut.txt"} {
		files = append(files, File{Path: name, URL: address + "/" + name, SHA256: checksum(nsmcFile)})
	}
	var out, progress progressLog
	f := Fetcher{Dir: dir, Out: &out, Progress: func(string, int64) io.WriteCloser { return &progress }}
	err := errors.Join(f.fetchSet(t.Context(), reviewSet(files...)), f.fetchSet(t.Context(), reviewSet(files...)))
	if err != nil {
		t.Fatal(err)
	}
	wantFiles(t, dir, "bad.txt", "cut.txt", "good.txt")
	if requests.Load() != 2 || progress.Len() != 2*len(nsmcFile) || !strings.Contains(out.String(), "licence: CC0") {
		t.Errorf("%d requests, %d bytes of progress, and:\n%s", requests.Load(), progress.Len(), out.String())
	}
}

func TestFetchUnpacksAnArchiveOnceAndFallsBackOnTheCopy(t *testing.T) {
	var packed, out bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	members := tar.NewWriter(zipped)
	content := os.DirFS(writeFiles(t, map[string]string{"x/a": nsmcFile, "x/b": "changed"}))
	if err := errors.Join(members.AddFS(content), members.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	publisher, downloads := serve(t, answer(packed.String()))
	other, copies := serve(t, answer(nsmcFile))
	file := func(name string) File {
		return File{
			Path: name, URL: publisher + "/all.tar.gz", Member: "x/" + name, Copy: other, SHA256: checksum(nsmcFile),
		}
	}
	f := Fetcher{Dir: t.TempDir(), Out: &out}
	if err := f.fetchSet(t.Context(), reviewSet(file("a"), file("b"))); err != nil {
		t.Fatal(err)
	}
	wantFiles(t, f.Dir, "a", "b")
	if downloads.Load() != 1 || copies.Load() != 1 ||
		!strings.Contains(out.String(), "b: fetched from a third party's copy") {
		t.Errorf("%d downloads, %d copies, and:\n%s", downloads.Load(), copies.Load(), out.String())
	}
}

func TestFetchExplainsWhatItCannotDo(t *testing.T) {
	mirror, requests := serve(t, http.NotFound)
	var out bytes.Buffer
	f := Fetcher{Dir: t.TempDir(), Mirror: mirror, Out: &out}
	wantError(t, f.Fetch(t.Context(), "marc", "nsmc", "drcd"), "marc: it cannot be downloaded", "set nsmc", "set drcd")
	if !strings.Contains(out.String(), "withdrawn") {
		t.Errorf("no word of how to get it:\n%s", out.String())
	}
	wantError(t, f.Fetch(t.Context(), "nsmc", "nsmk"), `no set "nsmk"`)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	wantError(t, f.Fetch(ctx), "run the command again")
	f.Mirror = "mirror.local/data"
	wantError(t, f.Fetch(t.Context()), "http://")
	if requests.Load() != 2 {
		t.Errorf("got %d requests, want one for each of two sets", requests.Load())
	}
}

func TestFetchedPublicSetsAreFoundInTheCache(t *testing.T) {
	mirror, _ := serve(t, http.FileServer(http.Dir(testfiles.Shared(t, "."))).ServeHTTP)
	var names []string
	for name := range publicCounts() {
		if name != "tydiqa" { // the data folder has it by language, and not as its publisher does
			names = append(names, name)
		}
	}
	f := Fetcher{Dir: filepath.Join(t.TempDir(), "cache"), Mirror: mirror, Out: io.Discard}
	if err := f.Fetch(t.Context(), names...); err != nil {
		t.Fatal(err)
	}
	// The counts are tested on the data folder, so it is enough that the cache gives the readers the same bytes.
	for _, set := range slices.DeleteFunc(catalog(t), func(s Set) bool { return !slices.Contains(names, s.Name) }) {
		got := checksums(t, f.Dir, set)
		want := checksums(t, testfiles.Shared(t, "."), set)
		if len(got) != len(set.Files) || !slices.Equal(got, want) {
			t.Errorf("%s: the cache gives %v, and the data folder %v", set.Name, got, want)
		}
	}
}

// checksums returns the language and checksum of each file of the set that is found in dir.
func checksums(t *testing.T, dir string, set Set) (sums []string) {
	folder, err := Scan(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range folder.find(set) {
		content, err := os.ReadFile(file.name)
		if err != nil {
			t.Fatal(err)
		}
		sums = append(sums, file.Language+checksum(string(content)))
	}
	return sums
}
