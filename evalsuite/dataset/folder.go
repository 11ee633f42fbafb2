package dataset

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// maxDepth is deeper than any publisher's layout, and ends a walk through a loop of links.
const maxDepth = 7

// A Folder is the list of files under a data folder.
type Folder struct {
	files []folderFile
}

type folderFile struct {
	name string
	// parts are those of the absolute path in lower case, so that a glob can take in the folder's own name.
	parts []string
}

// Scan lists the files under dir, hidden ones aside. No folder, or a DefaultCache that is not there yet, is empty.
func Scan(dir string) (*Folder, error) {
	f := &Folder{}
	if dir == "" {
		return f, nil
	}
	err := f.walk(dir, maxDepth)
	if cache, _ := DefaultCache(); dir == cache && errors.Is(err, fs.ErrNotExist) {
		return f, nil
	}
	if err != nil {
		return nil, fmt.Errorf("read the data folder: %w", err)
	}
	return f, nil
}

// walk follows links, as filepath.WalkDir does not: data folders are often made of them.
func (f *Folder) walk(dir string, depth int) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := filepath.Join(dir, entry.Name())
		info, err := os.Stat(name)
		switch {
		case err != nil || strings.HasPrefix(entry.Name(), "."):
		case !info.IsDir():
			f.files = append(f.files, folderFile{name, pathParts(filepath.Join(absolute, entry.Name()))})
		case depth > 1:
			if err := f.walk(name, depth-1); err != nil && !errors.Is(err, fs.ErrPermission) {
				return err
			}
		}
	}
	return nil
}

// Holds returns how many of the set's files are at hand, and how many it has in all.
func (f *Folder) Holds(set Set) (found, all int) {
	for _, file := range set.Files {
		if set.Bundled() || len(f.locate(file)) > 0 {
			found++
		}
	}
	return found, len(set.Files)
}

func (f *Folder) find(set Set) []source {
	var sources []source
	for _, file := range set.Files {
		if set.Bundled() {
			sources = append(sources, source{file, path.Join("suites", file.Path), true})
			continue
		}
		for _, name := range f.locate(file) {
			sources = append(sources, source{File: file, name: name})
		}
	}
	return sources
}

// locate returns the files that fit the first of the file's patterns that any fits.
func (f *Folder) locate(file File) []string {
	patterns := file.Match
	if patterns == nil {
		patterns = []string{file.Path, path.Base(file.Path)}
	}
	for _, pattern := range patterns {
		if names := f.matching(pathParts(pattern)); names != nil {
			return names
		}
	}
	return nil
}

// matching keeps one file of each base name, so that a second copy does not double a set.
func (f *Folder) matching(pattern []string) []string {
	var names []string
	seen := map[string]bool{}
	for _, file := range f.files {
		tail := file.parts[max(0, len(file.parts)-len(pattern)):]
		if base := tail[len(tail)-1]; slices.EqualFunc(pattern, tail, fitsGlob) && !seen[base] {
			names, seen[base] = append(names, file.name), true
		}
	}
	return names
}

func fitsGlob(pattern, name string) bool {
	ok, _ := path.Match(pattern, name)
	return ok
}

func pathParts(name string) []string {
	return strings.Split(strings.ToLower(filepath.ToSlash(name)), "/")
}
