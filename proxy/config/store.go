package config

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"glossa/proxy/internal/store"
)

// storeFile is where experiments are kept when the settings name no place.
const storeFile = "glossa.db"

// Store says where records are kept, and for how long.
type Store struct {
	// Path is an SQLite file, and URL a PostgreSQL database. At most one is set.
	Path      string
	URL       Secret
	Retention Retention
	// CaseRetention is how long the text of a flagged exchange is kept.
	CaseRetention Retention `koanf:"case_retention"`
	Buffer        Size

	// folder is that of the configuration's file.
	folder string
}

// Location returns the store's place, whether or not anything needs a store.
func (s Store) Location() store.Location {
	if s.URL != "" {
		return store.Location{URL: string(s.URL)}
	}
	return store.Location{Path: cmp.Or(s.Path, filepath.Join(s.folder, storeFile))}
}

// NeedsStore reports whether records are to be kept. A store that earlier settings made stays in use,
// so that its experiments can still be read, and its retention still applies.
func (c *Config) NeedsStore() bool {
	return len(c.Running) > 0 || c.Capture == CaptureFlagged || c.storeExists || c.Store.Path != "" || c.Store.URL != ""
}

// DropRecording turns experiments and the store off, for a proxy whose traffic is not real.
func (c *Config) DropRecording() {
	c.Running, c.Store, c.Capture, c.storeExists = nil, Store{}, CaptureOff, false
}

// LoadStore reads only the store's settings, so it needs none of the keys that serving does.
func LoadStore(sources Sources) (Store, error) {
	settings, err := sources.merge(sources.environment())
	if err != nil {
		return Store{}, err
	}
	return settings.Store, settings.Store.check()
}

// check quotes neither place, since either could hold a password.
func (s Store) check() error {
	url := string(s.URL)
	switch {
	case url != "" && s.Path != "":
		return errors.New("store.url: set this or store.path, not both")
	case url != "" && !strings.HasPrefix(url, "postgres://") && !strings.HasPrefix(url, "postgresql://"):
		return errors.New("store.url: it must start with postgres://; for an SQLite file, set store.path")
	case strings.Contains(s.Path, ":/") && filepath.VolumeName(s.Path) == "":
		return errors.New("store.path: it must be a file; for PostgreSQL, set store.url")
	case s.Retention != 0 && s.Retention < Retention(time.Second):
		return errors.New("store.retention: write it like 30d or 12h, or 0 to keep records for ever")
	case s.CaseRetention < Retention(time.Second):
		return errors.New("store.case_retention: write it like 3d or 12h; message text is never kept for ever")
	case s.Buffer <= 0:
		return errors.New("store.buffer: must be above zero")
	}
	return s.Location().Check()
}

// A Capture says which exchanges are kept with their text.
type Capture string

// The values of the setting "capture".
const (
	CaptureOff     Capture = "off"
	CaptureFlagged Capture = "flagged"
)

func (b *builder) checkCapture() error {
	switch strings.ToLower(string(b.Capture)) {
	case "flagged":
		b.Capture = CaptureFlagged
	case "off", "", "false", "0": // YAML's false is decoded as 0
		b.Capture = CaptureOff
	default:
		return errors.New("capture: it must be off or flagged")
	}
	return nil
}

// A Secret is a setting that prints as nothing.
type Secret string

func (Secret) String() string { return "(secret)" }

// MarshalText implements encoding.TextMarshaler, which JSON and logs go by.
func (s Secret) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// A Retention is a duration that may also be written in days.
type Retention time.Duration

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Retention) UnmarshalText(text []byte) error {
	spelt := string(text)
	number, inDays := strings.CutSuffix(spelt, "d")
	days, err := strconv.ParseUint(number, 10, 16)
	if inDays && err == nil {
		spelt = fmt.Sprintf("%dh", 24*days)
	}
	duration, err := time.ParseDuration(spelt)
	if err != nil {
		return fmt.Errorf("%q is not a duration; write it like 30d or 12h", text)
	}
	*r = Retention(duration)
	return nil
}
