package yamlfile

import (
	"fmt"

	"go.yaml.in/yaml/v3"

	"glossa/internal/input"
)

const (
	// mostValues counts an alias as all that it stands for.
	// The library has its own bound, but only for each part that is decoded.
	mostValues = 1_000_000
	// mostKeys is for one mapping, since the library compares every two of its keys.
	mostKeys = 1000
	// mostDepth is far beyond any setting's, and ends an alias that stands for its own parent.
	mostDepth = 64
)

// CheckBounds refuses YAML whose first document would take far more time or memory to decode than
// its size suggests. Other faults are left to whoever decodes it.
func CheckBounds(name string, data []byte) error {
	var document yaml.Node
	_ = yaml.Unmarshal(data, &document)
	if err := new(bounds).walk(&document, 0); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// bounds counts what one file holds.
type bounds struct{ values, bytes int }

func (b *bounds) walk(node *yaml.Node, depth int) error {
	b.values, b.bytes = b.values+1, b.bytes+len(node.Value)
	switch {
	case b.values > mostValues || b.bytes > 2*input.MaxSettings:
		return fmt.Errorf("with its aliases written out, the file has over %d values or %d MiB; "+
			"split it, or repeat less", mostValues, 2*input.MaxSettings>>20)
	case depth > mostDepth:
		return fmt.Errorf("line %d: values are nested over %d deep, or an alias stands for what holds it",
			node.Line, mostDepth)
	case node.Kind == yaml.MappingNode && len(node.Content) > 2*mostKeys:
		return fmt.Errorf("line %d: a mapping has over %d keys", node.Line, mostKeys)
	case node.Kind == yaml.AliasNode:
		return b.walk(node.Alias, depth+1)
	}
	for _, child := range node.Content {
		if err := b.walk(child, depth+1); err != nil {
			return err
		}
	}
	return nil
}
