package config

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// settleTime is how often files are looked at. A change must be seen twice, so that a file is not
// read half written. Polling follows symbolic links, which is how Kubernetes swaps a ConfigMap.
const settleTime = 500 * time.Millisecond

// Watch loads the sources again whenever a signal comes or one of their files changes, until ctx
// ends. It hands each outcome to apply. current is what the sources last gave.
func Watch(
	ctx context.Context, sources Sources, current *Config, signals <-chan os.Signal, apply func(*Config, error) error,
) {
	ticker := time.NewTicker(settleTime)
	defer ticker.Stop()
	paths := current.paths(sources)
	loaded := fingerprint(paths)
	for seen := loaded; ; {
		select {
		case <-ctx.Done():
			return
		case <-signals:
			seen = fingerprint(paths)
		case <-ticker.C:
			before := seen
			seen = fingerprint(paths)
			if seen != before || seen == loaded {
				continue
			}
		}
		// A file that only a rejected configuration names is watched too, since the fix may be in it.
		if settings, err := sources.merge(sources.environment()); err == nil {
			paths = settings.paths(sources)
			seen = fingerprint(paths)
		}
		loaded = seen
		_ = apply(Load(sources)) // which reports its own failure
	}
}

// paths lists the files and folders that the settings name.
func (c *Settings) paths(sources Sources) []string {
	paths := slices.Concat([]string{
		sources.File, c.Packs, c.TLS.Cert, c.TLS.Key, c.Admin.TokenFile, c.Translator.File, c.Translator.CA,
	}, c.Prompts, c.Tables)
	for _, entry := range c.Upstreams {
		paths = append(paths, entry.File, entry.CA)
	}
	for _, client := range c.Clients {
		paths = append(paths, client.File)
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// fingerprint changes when one of the files does, or a file in one of the folders.
func fingerprint(paths []string) string {
	var all strings.Builder
	note := func(path string) {
		target, _ := filepath.EvalSymlinks(path)
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintln(&all, path, target, info.Size(), info.ModTime().UnixNano())
		}
	}
	for _, path := range paths {
		note(path)
		entries, _ := os.ReadDir(path) // a file has none
		for _, entry := range entries {
			note(filepath.Join(path, entry.Name()))
		}
	}
	return all.String()
}

// A file is what the configuration's own file held when it was loaded.
type file struct {
	text string
	// empty is set if it has no setting.
	empty bool
}

// CheckWhole refuses settings that look like what a failed or unfinished save has left of the previous ones.
// A file that stops at the end of a line cannot be told from an edit, so a reload may not remove access control.
func (c *Config) CheckWhole(previous *Config) error {
	lost, cut := strings.CutPrefix(previous.file.text, c.file.text)
	inMidLine := cut && lost != "" && lost[0] != '\n' && lost[0] != '\r' && !strings.HasSuffix(c.file.text, "\n")
	switch {
	case c.file.empty && !previous.file.empty:
		return errors.New("the file has no settings left; write one, or restart to run on the defaults")
	case inMidLine && !c.file.empty:
		return errors.New("the file stops in the middle of a line that it had whole; if that is meant, end the line")
	case len(c.Callers) == 0 && len(previous.Callers) > 0:
		return errors.New("clients: removing the last client key takes a restart")
	case c.AdminToken == "" && previous.AdminToken != "":
		return errors.New("admin: removing the token takes a restart")
	}
	return nil
}
