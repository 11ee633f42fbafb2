package bench

import (
	"slices"
	"testing"
	"time"

	"glossa/internal/detect"
)

func TestCLD2GetsItsFirstGuessThatGlossaKnows(t *testing.T) {
	guesses, spent, err := readCLD2("1500\ngl es pt \niw un un \nno un un \nzh-Hant un un \nun un un \n")
	want := []detect.Language{
		detect.ByTag("es"), detect.ByTag("he"), detect.ByTag("nb"), detect.ByTag("zh-Hans"), detect.Unknown,
	}
	if !slices.Equal(guesses, want) || spent != 1500*time.Nanosecond || err != nil {
		t.Errorf("got %v, %v, %v", guesses, spent, err)
	}
}

func TestLanguagesThatCLD2NeverNamesAreLeftOut(t *testing.T) {
	samples := []sample{{detect.ByTag("de"), "a"}, {detect.ByTag("de"), "b"}, {detect.ByTag("zu"), "c"},
		{detect.ByTag("zu"), "d"}}
	kept, languages, unknown := inKnownLanguages(samples,
		[]detect.Language{detect.ByTag("de"), detect.Unknown, detect.ByTag("xh"), detect.Unknown})
	if !slices.Equal(kept, samples[:2]) || languages != 1 || unknown != 1 {
		t.Errorf("got %v, in %d languages, with %d unknown", kept, languages, unknown)
	}
}
