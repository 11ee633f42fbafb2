package pack

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// file is a pack as it is written.
type file struct {
	Steering   Steering        `yaml:"steering"`
	Reasoning  string          `yaml:"reasoning"`
	Signs      list            `yaml:"reasoning_signs"`
	Refusals   list            `yaml:"refusals"`
	VerbFinal  bool            `yaml:"verb_final"`
	Common     bool            `yaml:"common"`
	Adjectives Side            `yaml:"adjectives"`
	Prefixes   list            `yaml:"prefixes"`
	Words      list            `yaml:"words"`
	Alphabet   string          `yaml:"alphabet"`
	Romanised  list            `yaml:"romanised"`
	Lookalikes map[string]list `yaml:"lookalikes"`
	Names      map[string]list `yaml:"names"`
	Frames     map[string]list `yaml:"frames"`
	Cues       map[string]list `yaml:"cues"`
	Labels     map[string]list `yaml:"labels"`
	Meaning    map[string]list `yaml:"meaning"`
	Tasks      *tasksFile      `yaml:"tasks"`
}

// A list is written as one string with commas, or as a YAML sequence of such strings.
type list []string

func (l *list) UnmarshalYAML(node *yaml.Node) error {
	items := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		items = node.Content
	}
	for _, item := range items {
		if item.Kind != yaml.ScalarNode {
			return fmt.Errorf("line %d: want phrases with commas between them; "+
				"if they hold { or :, put them on the lines under >-", item.Line)
		}
		for text := range strings.FieldsFuncSeq(item.Value, isComma) {
			text = strings.TrimSpace(text)
			if text != "" {
				*l = append(*l, text)
			}
		}
	}
	return nil
}

func (l list) lowered() (phrases []string) {
	for _, phrase := range l {
		phrases = append(phrases, strings.ToLower(phrase))
	}
	return phrases
}

func isComma(r rune) bool { return r == ',' || r == '、' || r == '，' || r == '،' }

func parseFile(data []byte) (*file, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	var written file
	err := decoder.Decode(&written)
	if errors.Is(err, io.EOF) {
		return nil, errors.New("the file is empty: start from a copy of a shipped pack")
	}
	if mismatch, ok := errors.AsType[*yaml.TypeError](err); ok {
		unknownKey := regexp.MustCompile(`field (\S+) not found in type \S+`)
		return nil, errors.New(unknownKey.ReplaceAllString(strings.Join(mismatch.Errors, "; "),
			"unknown key $1: remove it, or spell it as docs/language-packs.md does"))
	}
	return &written, err
}

// A cueKey is the key of one list of cues or labels.
type cueKey struct {
	name     string
	cue      Cue
	optional bool
}

func cueKeys() []cueKey {
	return []cueKey{
		{name: "reply", cue: Reply}, {name: "write", cue: Write}, {name: "translate", cue: Translate},
		{name: "rework", cue: Rework}, {name: "standing", cue: Standing}, {name: "withdraw", cue: Withdraw},
		{name: "negation", cue: Negation}, {name: "mirror", cue: Mirror}, {name: "keep", cue: Keep},
		{name: "regardless", cue: Regardless}, {name: "overridable", cue: Overridable},
		{name: "condition", cue: Condition}, {name: "several", cue: Several},
		{name: "tutoring", cue: Tutoring}, {name: "about", cue: About}, {name: "part", cue: Part},
		{name: "asks", cue: Asks}, {name: "points", cue: Points},
		{name: "fillers", cue: Filler}, {name: "breaks", cue: Break}, {name: "language", cue: LanguageWord},
		{name: "except", cue: Except, optional: true},
		{name: "chores", cue: ChatMetadata, optional: true}, {name: "polite", cue: Polite, optional: true},
		{name: "followers", cue: Follower, optional: true}, {name: "exceptions", cue: Exception, optional: true},
	}
}

// retiredCues are lists that packs may still have, and that nothing reads.
var retiredCues = []string{"result_only", "once", "announces", "lessons", "personal", "output", "articles"}

func labelKeys() []cueKey {
	return []cueKey{
		{name: "question", cue: QuestionLabel}, {name: "material", cue: MaterialLabel},
		{name: "user", cue: UserLabel}, {name: "assistant", cue: AssistantLabel},
	}
}
