package config

import (
	"fmt"
	"maps"
	"os"
	"slices"

	"glossa/proxy/internal/experiment"
)

func (b *builder) experiments() error {
	for i, declared := range b.Experiments {
		e, err := experiment.New(declared, b.describeSet)
		if err != nil {
			return fmt.Errorf("experiments[%d].%w", i, err)
		}
		if slices.ContainsFunc(b.Running, func(earlier *experiment.Experiment) bool { return earlier.ID == e.ID }) {
			return fmt.Errorf("experiments[%d].id: another experiment is named %q", i, e.ID)
		}
		b.Running = append(b.Running, e)
	}
	_, err := os.Stat(b.Store.Location().Path)
	b.storeExists = err == nil
	return b.Store.check()
}

// describeSet gives a set's settings as they are written, less the policies that are off.
func (b *builder) describeSet(name string) (experiment.Set, error) {
	name, err := b.ParseSet(name)
	settings := maps.Clone(b.Sets[name])
	maps.DeleteFunc(settings, func(_ string, value any) bool { return value == false })
	defaults, _ := b.builtInSets[name].(map[string]any)
	return experiment.Set{Name: name, Settings: settings, Defaults: defaults}, err
}
