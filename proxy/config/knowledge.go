package config

import (
	"fmt"
	"io/fs"
	"os"
	"sync"

	"glossa/policies"
	"glossa/policies/pack"
	"glossa/policies/prompt"
	"glossa/policies/table"
)

// builtinLanguages cannot change, so a reload need not compile them again.
var builtinLanguages = sync.OnceValues(func() (*policies.Languages, error) { return compile(pack.Builtin()) })

func compile(folders ...fs.FS) (*policies.Languages, error) {
	packs, err := pack.Load(folders...)
	if err != nil {
		return nil, err
	}
	return policies.Compile(packs), nil
}

func (b *builder) languages() (*policies.Languages, error) {
	if b.Packs == "" {
		return builtinLanguages()
	}
	if _, err := os.ReadDir(b.Packs); err != nil {
		return nil, err
	}
	return compile(pack.Builtin(), os.DirFS(b.Packs))
}

func (b *builder) knowledge() error {
	languages, err := b.languages()
	if err != nil {
		return fmt.Errorf("packs: %w", err)
	}
	prompts, err := prompt.ReadFiles(b.Prompts...)
	if err != nil {
		return fmt.Errorf("prompts: %w", err)
	}
	registry, err := prompt.NewRegistry(append(prompt.Builtin(languages.Packs), prompts...))
	if err != nil {
		return fmt.Errorf("prompts: %w", err)
	}
	rows, err := table.Load(b.Tables...)
	if err != nil {
		return fmt.Errorf("tables: %w", err)
	}
	b.Knowledge = &policies.Knowledge{Languages: languages, Prompts: registry, Table: rows}
	return nil
}
