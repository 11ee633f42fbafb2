package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"glossa/configs"
	"glossa/internal/detect"
)

// A Library holds at most one pack for each language. It is safe for concurrent use.
type Library struct {
	packs map[detect.Language]*Pack
}

// shipped marks the folder of the built-in packs, which are known to be within bounds. Checking would parse each twice.
type shipped struct{ fs.FS }

// Builtin returns the folder of the packs that ship with Glossa.
func Builtin() fs.FS {
	folder, err := fs.Sub(configs.Files, "languages")
	if err != nil {
		panic(err) // Sub fails only on a malformed path.
	}
	return shipped{folder}
}

// Load reads the files named <tag>.yaml or <tag>.yml at the root of each folder. A pack in a later
// folder replaces the whole of an earlier one for its language. The error lists every fault.
func Load(folders ...fs.FS) (*Library, error) {
	library := &Library{packs: map[detect.Language]*Pack{}}
	var faults []error
	for _, folder := range folders {
		faults = append(faults, library.add(folder))
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	return library, nil
}

// Get returns the language's pack, or nil if it has none.
func (l *Library) Get(language detect.Language) *Pack { return l.packs[language] }

// All returns the packs in the order of their tags.
func (l *Library) All() []*Pack {
	return slices.SortedFunc(maps.Values(l.packs), func(a, b *Pack) int {
		return strings.Compare(a.Language.String(), b.Language.String())
	})
}

func (l *Library) add(folder fs.FS) error {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return fmt.Errorf("list language packs: %w", err)
	}
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return !isPackFile(entry) })
	packs, faults := make([]*Pack, len(entries)), make([]error, len(entries))
	var reading sync.WaitGroup
	for i, entry := range entries {
		reading.Go(func() { packs[i], faults[i] = readPack(folder, entry.Name()) })
	}
	reading.Wait()
	files := map[detect.Language]string{}
	for i, pack := range packs {
		if pack == nil {
			continue
		}
		entry := entries[i]
		if first, taken := files[pack.Language]; taken {
			faults = append(faults, fmt.Errorf("language packs %s and %s are both for %s: keep one", first, entry.Name(), pack.Language))
		}
		files[pack.Language], l.packs[pack.Language] = entry.Name(), pack
	}
	return errors.Join(faults...)
}

// isPackFile leaves out hidden files, which editors and macOS put beside the real ones.
func isPackFile(entry fs.DirEntry) bool {
	extension := strings.ToLower(path.Ext(entry.Name()))
	return !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && (extension == ".yaml" || extension == ".yml")
}
