package pack_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"glossa/internal/detect"
	"glossa/internal/phrase"
	"glossa/policies/pack"
)

const shippedTags = "ar cs de en es fi fr hi id is it ja ko nl pl pt ru sv th tr uk vi zh-Hans zh-Hant"

func shipped(t *testing.T, name string) string {
	t.Helper()
	data, err := fs.ReadFile(pack.Builtin(), name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func folder(name, text string) fstest.MapFS { return fstest.MapFS{name: {Data: []byte(text)}} }

func TestEveryShippedPackIsComplete(t *testing.T) {
	files, err := fs.Glob(pack.Builtin(), "*")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range files {
		t.Run(name, func(t *testing.T) {
			library, err := pack.Load(folder(name, shipped(t, name)))
			if err != nil {
				t.Fatal(err)
			}
			p := library.All()[0]
			for tag := range strings.FieldsSeq(shippedTags) {
				if !slices.ContainsFunc(p.Names, func(name phrase.Entry[pack.Named]) bool {
					return name.Value.Language.String() == tag
				}) {
					t.Errorf("names.%s is missing", tag)
				}
			}
			steering := p.Steering
			for _, sentence := range []string{
				steering.Inferred.Reminder, steering.Inferred.Firm, steering.Requested.Firm,
			} {
				if got := detect.Detect(sentence).Language; got != p.Language && !detect.Neighbours(got, p.Language) {
					t.Errorf("the steering sentence %q reads as %s", sentence, got)
				}
			}
		})
	}
}

func TestALaterFolderChangesAndAddsPacks(t *testing.T) {
	own := folder("de.yaml", strings.Replace(shipped(t, "de.yaml"), "Antworte auf Deutsch.", "Bitte auf Deutsch.", 1))
	own["da.yaml"] = &fstest.MapFile{Data: []byte(shipped(t, "de.yaml"))}
	library, err := pack.Load(folder("de.yaml", shipped(t, "de.yaml")), own)
	if err != nil {
		t.Fatal(err)
	}
	if got := library.Get(detect.ByTag("de")).Steering.Requested.Reminder; got != "Bitte auf Deutsch." {
		t.Errorf("reminder = %q, want the later folder's", got)
	}
	if library.Get(detect.ByTag("da")) == nil || library.Get(detect.ByTag("fr")) != nil || len(library.All()) != 2 {
		t.Errorf("got %d packs, want Danish and German", len(library.All()))
	}
}

func TestAShortPackAddsToABuiltInOne(t *testing.T) {
	const own = "words: moin, der\nnames: {fr: welsch}\nsteering: {requested: {reminder: Bitte auf Deutsch.}}\n" +
		"tasks: {wordings: {summarize: {restatement: Kurz.}}}\n"
	before, err := pack.Load(folder("de.yaml", shipped(t, "de.yaml")))
	if err != nil {
		t.Fatal(err)
	}
	after, err := pack.Load(folder("de.yaml", shipped(t, "de.yaml")), folder("de.yaml", own))
	if err != nil {
		t.Fatal(err)
	}
	old, merged := before.Get(detect.ByTag("de")), after.Get(detect.ByTag("de"))
	if len(merged.Words) != len(old.Words)+1 ||
		len(merged.Names) != len(old.Names)+1 || len(merged.Cues) != len(old.Cues) {
		t.Errorf("got %d words, %d names and %d cues", len(merged.Words), len(merged.Names), len(merged.Cues))
	}
	got := merged.Steering.Requested
	if got.Reminder != "Bitte auf Deutsch." || got.Firm != old.Steering.Requested.Firm {
		t.Errorf("the sentences are %q", got)
	}
}

func TestFilesLoadAsPeopleSaveThem(t *testing.T) {
	files := folder("DE.YML", "\uFEFF"+strings.ReplaceAll(shipped(t, "de.yaml"), "\n", "\r\n"))
	files["._de.yaml"], files["README.md"] = &fstest.MapFile{Data: []byte{0}}, &fstest.MapFile{}
	library, err := pack.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	if got := library.Get(detect.ByTag("de")).Steering.Requested.Reminder; got != "Antworte auf Deutsch." {
		t.Errorf("reminder = %q", got)
	}
}

func TestAFaultNamesItsFileKeyAndFix(t *testing.T) {
	for _, tt := range []struct{ old, replacement, want string }{
		{"steering:", "stearing:", "unknown key stearing: remove it"},
		{"    reminder: Antworte auf Deutsch.\n", "", "steering.requested.reminder: missing: add"},
		{"Antworte auf Deutsch.", "Antworte auf {language}.", "only the English pack has the slot"},
		{"  standing:", "  stnding:", "cues.stnding: unknown key: use one of reply,"},
		{"  standing:", "  stnding:", "cues.standing: missing: add"},
		{"  hi: hindi", "  xx: hindi", "names.xx: the detector knows no such language"},
		{"  de: deutsch", "  lv: deutsch", "names.de: missing"},
		{"  hi: hindi", "  hi: hin(di", `names.hi: "hin(di": write alternatives as (a|b)`},
		{"  hi: hindi", "  hi: '*indi'", "it must start with a whole word"},
		{"  hi: hindi", "  hi: {a: b}", "want phrases with commas"},
		{"ins {}, nach", "ins, nach", `frames.into: "ins": a frame needs exactly one {}`},
		{"adjectives: before", "adjectives: left", `adjectives: "left": write before, after or either`},
		{"der, die,", "Der, die,", `words: "Der": write single whole words`},
	} {
		_, err := pack.Load(folder("de.yaml", strings.Replace(shipped(t, "de.yaml"), tt.old, tt.replacement, 1)))
		if err == nil || !strings.Contains(err.Error(), tt.want) || !strings.Contains(err.Error(), "de.yaml") {
			t.Errorf("with %q: error = %v, want the file and %q", tt.replacement, err, tt.want)
		}
	}
}

func TestAFolderIsRefusedForABadFile(t *testing.T) {
	german := &fstest.MapFile{Data: []byte(shipped(t, "de.yaml"))}
	for want, files := range map[string]fstest.MapFS{
		"name the file after the tag": {"german.yaml": german},
		"both for de: keep one":       {"de.yaml": german, "de.yml": german},
		"the file is empty":           {"de.yaml": {}},
	} {
		if _, err := pack.Load(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := pack.Load(pack.Builtin()); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAPackThatWouldCostTooMuchIsRefusedHoweverItIsRead(t *testing.T) {
	var keys strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&keys, "  k%d: word\n", i)
	}
	const thousand = "wort (a|b|c|d|e|f|g|h|i|j)(a|b|c|d|e|f|g|h|i|j)(a|b|c|d|e|f|g|h|i|j)"
	for _, c := range [][2]string{
		{"longer than 4 MiB", shipped(t, "de.yaml") + strings.Repeat("# a remark\n", 400_000)},
		{"over 1000 keys", "names:\n" + keys.String()},
		{"spellings in all", "cues:\n  reply: " + strings.Repeat(thousand+", ", 1000)},
		{"spellings in all", "frames:\n  into: " + strings.Repeat(thousand+" {}, ", 1000)},
		{"spellings in all", "prefixes: " + strings.Repeat("ab, ", 1000) + "\ncues:\n  reply: " + thousand},
	} {
		path := filepath.Join(t.TempDir(), "de.yaml")
		if err := os.WriteFile(path, []byte(c[1]), 0o600); err != nil {
			t.Fatal(err)
		}
		_, alone := pack.ReadFile(path)
		_, inFolder := pack.Load(os.DirFS(filepath.Dir(path)))
		for _, err := range []error{alone, inFolder} {
			if err == nil || strings.Count(err.Error(), c[0]) != 1 || !strings.Contains(err.Error(), "de.yaml") {
				t.Errorf("error = %.300v, want the file and %q", err, c[0])
			}
		}
	}
}
