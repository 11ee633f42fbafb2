package table

import (
	"bytes"
	"reflect"
	"testing"

	"glossa/internal/detect"
	"glossa/policies/reading"
)

func TestWrittenRowsAreReadBackTheSame(t *testing.T) {
	want := append(builtin(t).Rows(), Row{
		When: When{
			Models: []string{"*"}, Task: reading.Translate, Languages: []detect.Language{detect.ByTag("zh-Hans")},
			Sources: []detect.Language{detect.ByTag("nb"), detect.ByTag("de")},
		},
		Model: "3.10", ViaEnglish: new(false), Translator: new(true), Evidence: " two\nlines: #1",
	}, Row{LabelPivot: new(true), Evidence: "null"})
	var file bytes.Buffer
	if err := Write(&file, want); err != nil {
		t.Fatal(err)
	}
	got, err := Parse("f", file.Bytes())
	if err != nil || len(got) != len(want) {
		t.Fatalf("got %d rows and %v", len(got), err)
	}
	for i := range got {
		got[i].Origin = want[i].Origin
		if !reflect.DeepEqual(got[i], want[i]) {
			t.Errorf("got %+v, want %+v", got[i], want[i])
		}
	}
}

func TestARowWithoutEvidenceWritesNothing(t *testing.T) {
	var file bytes.Buffer
	if err := Write(&file, []Row{{Instruction: English}}); err == nil || file.Len() > 0 {
		t.Errorf("wrote %d bytes, with error %v", file.Len(), err)
	}
}
