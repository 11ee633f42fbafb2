package config

import (
	"fmt"
	"maps"
	"path/filepath"
	"strings"

	"github.com/knadh/koanf/parsers/yaml"
	"github.com/knadh/koanf/providers/confmap"
	"github.com/knadh/koanf/providers/rawbytes"
	"github.com/knadh/koanf/v2"

	"glossa/configs"
	"glossa/internal/input"
	"glossa/internal/yamlfile"
)

// Sources are where settings come from. The zero value gives the defaults.
type Sources struct {
	// File is the path of a YAML file. Paths in it are relative to its folder.
	File string
	// Environ is the environment, as os.Environ gives it.
	Environ []string
	// Upstream is a URL that replaces the first upstream, key and all.
	Upstream string
	// Overrides are values by dotted key, as flags give them.
	Overrides map[string]any
}

// Load reads and checks the settings, and loads all that they name. It opens no connection.
// An error names the key, the bad value and the fix.
func Load(sources Sources) (*Config, error) {
	environment := sources.environment()
	settings, err := sources.merge(environment)
	if err != nil {
		return nil, err
	}
	settings.applyShorthands(sources.Upstream, environment)
	return build(settings, func(name string) string { return environment[name] })
}

func (s Sources) merge(environment map[string]string) (settings Settings, err error) {
	layers := koanf.New(".")
	defaults, err := configs.Files.ReadFile("defaults.yaml")
	if err == nil {
		err = layers.Load(rawbytes.Provider(defaults), yaml.Parser())
	}
	if err != nil {
		return settings, fmt.Errorf("loading the defaults: %w", err)
	}
	settings.builtInSets, _ = layers.Get("sets").(map[string]any) // a copy
	variables := variablesFor(layers.Keys())
	if s.File != "" {
		settings.file, err = loadFile(layers, s.File)
		if err != nil {
			return settings, err
		}
	}
	overrides, err := fromEnvironment(environment, variables)
	if err != nil {
		return settings, err
	}
	maps.Copy(overrides, s.Overrides)
	for key, value := range overrides {
		if err := layers.Set(key, value); err != nil {
			return settings, fmt.Errorf("%s: %w", key, err)
		}
	}
	if layers.Exists("tasks") {
		return settings, tasksReplaced(layers.Get("tasks"))
	}
	settings.Store.folder = filepath.Dir(s.File)
	err = decode(layers.Raw(), &settings)
	return settings, err
}

func loadFile(layers *koanf.Koanf, path string) (file, error) {
	content, err := input.ReadFile(path, input.MaxSettings)
	if err != nil {
		return file{}, fmt.Errorf("reading the configuration: %w", err)
	}
	if err := yamlfile.CheckBounds(path, content); err != nil {
		return file{}, err
	}
	values, err := yaml.Parser().Unmarshal(content)
	if err != nil {
		return file{}, fmt.Errorf("%s: %w", path, yamlfile.Malformed(err))
	}
	// A section whose lines are all commented out is null, and must not erase the defaults.
	maps.DeleteFunc(values, func(key string, value any) bool { return value == nil && layers.Exists(key) })
	anchorPaths("", values, filepath.Dir(path))
	return file{text: string(content), empty: len(values) == 0}, layers.Load(confmap.Provider(values, ""), nil)
}

// anchorPaths returns the value of a key with its relative paths made relative to folder.
// Maps and lists change in place.
func anchorPaths(key string, value any, folder string) any {
	switch value := value.(type) {
	case []any:
		for i := range value {
			value[i] = anchorPaths(key, value[i], folder)
		}
	case map[string]any:
		for key := range value {
			value[key] = anchorPaths(key, value[key], folder)
		}
	case string:
		if holdsPath(key) && value != "" && !filepath.IsAbs(value) {
			return filepath.Join(folder, value)
		}
	}
	return value
}

func holdsPath(key string) bool {
	return key == "packs" || key == "prompts" || key == "tables" || key == "path" || strings.HasSuffix(key, "_file")
}
