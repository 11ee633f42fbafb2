package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"glossa/configs"
	"glossa/internal/detect"
	"glossa/internal/yamlfile"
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
// folder adds to an earlier one for its language. The error lists every fault.
func Load(folders ...fs.FS) (*Library, error) {
	sources := map[detect.Language]*source{}
	var faults []error
	for _, folder := range folders {
		faults = append(faults, addFolder(sources, folder))
	}
	languages := slices.Sorted(maps.Keys(sources))
	packs := make([]*Pack, len(languages))
	compileFaults := make([]error, len(languages))
	var compiling sync.WaitGroup
	for i, language := range languages {
		compiling.Go(func() { packs[i], compileFaults[i] = sources[language].compile() })
	}
	compiling.Wait()
	if err := errors.Join(append(faults, compileFaults...)...); err != nil {
		return nil, err
	}
	library := &Library{packs: map[detect.Language]*Pack{}}
	for _, pack := range packs {
		library.packs[pack.Language] = pack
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

func addFolder(sources map[detect.Language]*source, folder fs.FS) error {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return fmt.Errorf("list language packs: %w", err)
	}
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return entry.IsDir() || !yamlfile.IsYAML(entry.Name())
	})
	read := make([]*source, len(entries))
	faults := make([]error, len(entries))
	var reading sync.WaitGroup
	for i, entry := range entries {
		reading.Go(func() { read[i], faults[i] = readSource(folder, entry.Name()) })
	}
	reading.Wait()
	files := map[detect.Language]string{}
	for _, s := range read {
		if s == nil {
			continue
		}
		if first, taken := files[s.language]; taken {
			faults = append(faults,
				fmt.Errorf("language packs %s and %s are both for %s: keep one", first, s.name, s.language))
		}
		s.addTo(sources[s.language])
		files[s.language], sources[s.language] = s.name, s
	}
	return errors.Join(faults...)
}
