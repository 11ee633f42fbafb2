package experiment

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// ErrChanged marks an experiment whose id was first used for another definition.
var ErrChanged = errors.New("its results would mix two experiments, so give it a new id or undo the change")

// Continues returns an ErrChanged that lists the differences, unless the definition is the earlier one.
// A built-in policy set whose defaults an upgrade has changed is no difference: the operator cannot undo that.
func (d *Definition) Continues(earlier *Definition) error {
	upgraded := *earlier
	upgraded.Arms = slices.Clone(earlier.Arms)
	for i := range min(len(d.Arms), len(earlier.Arms)) {
		if arm := d.Arms[i]; arm.BuiltIn != earlier.Arms[i].BuiltIn {
			upgraded.Arms[i].Set, upgraded.Arms[i].BuiltIn = arm.Set, arm.BuiltIn
		}
	}
	was, now := upgraded.values(), d.values()
	var changes []string
	for _, key := range ordered(slices.AppendSeq(slices.Collect(maps.Keys(was)), maps.Keys(now))) {
		if was[key] != now[key] {
			changes = append(changes,
				fmt.Sprintf("%s was %s and is now %s", key, cmp.Or(was[key], "unset"), cmp.Or(now[key], "unset")))
		}
	}
	if len(changes) == 0 {
		return nil
	}
	const shown = 4
	if len(changes) > shown {
		changes = append(changes[:shown], fmt.Sprintf("%d more", len(changes)-shown))
	}
	return fmt.Errorf("experiment %s has changed (%s); %w", d.ID, strings.Join(changes, "; "), ErrChanged)
}

// values returns every value by its key, such as "arms[1].weight".
func (d *Definition) values() map[string]string {
	var tree any
	text, _ := json.Marshal(d) // New has done so before, or the definition came from JSON
	_ = json.Unmarshal(text, &tree)
	values := map[string]string{}
	flatten(values, "", tree)
	return values
}

func flatten(values map[string]string, key string, tree any) {
	switch tree := tree.(type) {
	case map[string]any:
		for name, branch := range tree {
			flatten(values, strings.TrimPrefix(key+"."+name, "."), branch)
		}
	case []any:
		for i, branch := range tree {
			flatten(values, fmt.Sprintf("%s[%d]", key, i), branch)
		}
	case nil:
	default:
		values[key] = fmt.Sprint(tree)
	}
}
