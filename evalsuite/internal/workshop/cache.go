package workshop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sync/singleflight"

	"glossa/evalsuite/internal/recording"
	"glossa/internal/standin"
)

// A cache keeps one server's usable answers. It keeps no failure and no translation into the wrong
// language, so that mending the server mends the next run.
type cache struct {
	recording *recording.Recording // nil if nothing is kept
	flights   singleflight.Group
}

// open opens the file for a URL and a model. Its name is a digest, since a URL may hold a key.
func (c *cache) open(folder, url, model string) error {
	if folder == "" {
		return nil
	}
	path := filepath.Join(folder, fmt.Sprintf("%x.jsonl", recording.KeyOf([]byte(url), recording.Draw{}, model)))
	err := os.MkdirAll(folder, 0o700)
	if err == nil {
		c.recording, err = recording.Create(path, recording.Header{Model: model})
		if errors.Is(err, fs.ErrExist) {
			c.recording, err = recording.Open(path, model)
		}
	}
	if err != nil {
		return fmt.Errorf("opening the cache (see --cache and --no-cache): %w", err)
	}
	return nil
}

// answer returns the kept answer, or else asks for it once, however many callers want it.
func (c *cache) answer(key recording.Key, ask func() (string, error)) (string, error) {
	text, err, _ := c.flights.Do(string(key[:]), func() (any, error) {
		// Get fails where another process has added to the file, which costs only this call.
		if call, found, _ := c.recording.Get(key); found {
			return call.Text, nil
		}
		text, err := ask()
		if err != nil || c.recording == nil {
			return text, err
		}
		return text, c.recording.Put(recording.Call{Key: key, Answer: standin.Answer{Text: text}})
	})
	return text.(string), err
}
