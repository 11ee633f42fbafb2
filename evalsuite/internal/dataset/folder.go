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

// maxDepth is deeper than any publisher's layout.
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
	err := f.walk(dir, nil)
	if cache, _ := DefaultCache(); dir == cache && errors.Is(err, fs.ErrNotExist) {
		return f, nil
	}
	if err != nil {
		return nil, fmt.Errorf("read the data folder: %w", err)
	}
	return f, nil
}

// walk follows links, as filepath.WalkDir does not: data folders are often made of them.
// above holds the folders that led here.
func (f *Folder) walk(dir string, above []fs.FileInfo) error {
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
		case len(above) < maxDepth-1 && !containsFile(above, info):
			if err := f.walk(name, append(above, info)); err != nil && !errors.Is(err, fs.ErrPermission) {
				return err
			}
		}
	}
	return nil
}

func containsFile(files []fs.FileInfo, file fs.FileInfo) bool {
	return slices.ContainsFunc(files, func(other fs.FileInfo) bool { return os.SameFile(other, file) })
}

// Count reads the set through, and returns how many of its items in the suite's languages are at hand.
func (f *Folder) Count(set Set) (int, error) {
	in := feed{set, f.find(set), filter{languages: set.Suite.Languages()}}
	count := 0
	if len(in.files) == 0 {
		return 0, nil
	}
	err := in.each(func(Item) error {
		count++
		return nil
	})
	return count, err
}

func (f *Folder) find(set Set) []source {
	var sources []source
	seen := map[string]bool{}
	for _, file := range set.Files {
		if set.Bundled() {
			sources = append(sources, source{file, path.Join("suites", file.Path), true})
			continue
		}
		for _, name := range f.locate(file) {
			if !seen[name] {
				sources = append(sources, source{File: file, name: name})
				seen[name] = true
			}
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

// matching returns the files whose paths end in the pattern. Of "a/nsmc/test.txt" and "b/nsmc/test.txt" it keeps
// the first, so that a second copy does not double a set.
func (f *Folder) matching(pattern []string) []string {
	var names []string
	seen := map[string]bool{}
	for _, file := range f.files {
		tail := file.parts[max(0, len(file.parts)-len(pattern)):]
		if !slices.EqualFunc(pattern, tail, fitsGlob) {
			continue
		}
		if end := path.Join(tail...); !seen[end] {
			names = append(names, file.name)
			seen[end] = true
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
