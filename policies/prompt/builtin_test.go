package prompt

import (
	"maps"
	"testing"

	"glossa/internal/detect"
	"glossa/policies/pack"
)

func TestBuiltinPromptsMatchTheirOwnExamplesInEveryWording(t *testing.T) {
	library, err := pack.Load(pack.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	registry := mustRegister(t, Builtin(library)...)
	for _, name := range []string{"glossa/simplify", "glossa/extract", "glossa/classify"} {
		p := registry.Get(name)
		if p == nil || len(p.Examples[detect.ByTag("de")]) < 4 {
			t.Fatalf("%s is missing, or has too few German examples", name)
		}
		for language, wording := range p.Wordings {
			for _, example := range append(p.Examples[language], p.Examples[detect.ByTag("ja")]...) {
				slots := maps.Clone(example.Slots)
				if slot := p.Slot(Labels); slot != "" {
					slots[slot] = `"good", "bad"`
				}
				m, ok := registry.Match(userSays(wording.Fill(slots)))
				if !ok || m.Prompt != p || m.Language != language ||
					!maps.Equal(m.Slots, slots) || m.Role(Content) == "" {
					t.Errorf("%s in %s with %q: matched %v in %s with %q",
						name, language, slots, ok, m.Language, m.Slots)
				}
			}
		}
	}
}
