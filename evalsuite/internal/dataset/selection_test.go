package dataset

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// writeFiles makes a folder of the given files, by path.
func writeFiles(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644))
		if err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func ownFile(t testing.TB, name, content string) Options {
	t.Helper()
	return Options{Own: []string{filepath.Join(writeFiles(t, map[string]string{name: content}), name)}}
}

type failer interface {
	Helper()
	Fatal(...any)
}

func open(t failer, suite Suite, options Options) (*Selection, []Item) {
	t.Helper()
	selection, err := Open(suite, options)
	if err != nil {
		t.Fatal(err)
	}
	var items []Item
	for item, err := range selection.Items() {
		if err != nil {
			t.Fatal(err)
		}
		items = append(items, item)
	}
	return selection, items
}

func tally(items []Item, key func(Item) string) map[string]int {
	counts := map[string]int{}
	for _, item := range items {
		counts[key(item)]++
	}
	return counts
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("error %v, want one with %q", err, part)
		}
	}
}

const nsmcFile = "id\tdocument\tlabel\n1\t재미있다\t1\n2\t지루하다\t0\n"

func TestOpenChoosesSets(t *testing.T) {
	dir := writeFiles(t,
		map[string]string{"nsmc/ratings_test.txt": nsmcFile, "mine.csv": "language,text,label\nde,Prima,good\n"})
	own := []string{filepath.Join(dir, "mine.csv")}
	for name, test := range map[string]struct {
		suite   Suite
		options Options
		want    []string
	}{
		"the starter set by default":       {Classify, Options{}, []string{"starter-classify"}},
		"what is on disk":                  {Classify, Options{Dir: dir}, []string{"nsmc"}},
		"the starter set if none is there": {Extract, Options{Dir: dir}, []string{"starter-extract"}},
		"the named ones": {Classify, Options{
			Dir: dir, Sets: []string{Starter, "nsmc", "lcb"},
		}, []string{"starter-classify", "nsmc"}},
		"own files before what is on disk": {Classify, Options{Dir: dir, Own: own}, []string{"own:mine"}},
		"own files beside the named ones": {Classify, Options{
			Dir: dir, Own: own, Sets: []string{"nsmc"},
		}, []string{"nsmc", "own:mine"}},
		"the starter set for what it alone has": {Classify,
			Options{Dir: dir, Languages: []string{"de"}}, []string{"starter-classify"}},
	} {
		t.Run(name, func(t *testing.T) {
			selection, _ := open(t, test.suite, test.options)
			var got []string
			for _, set := range selection.Sets {
				got = append(got, set.Name)
			}
			if !slices.Equal(got, test.want) {
				t.Errorf("got %v, want %v", got, test.want)
			}
		})
	}
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	for want, options := range map[string]Options{
		"no set \"nsmk\"":          {Sets: []string{"nsmk"}},
		"glossa eval fetch nsmc":   {Sets: []string{"nsmc"}},
		"withdrawn":                {Sets: []string{"marc"}},
		"not a supported language": {Languages: []string{"klingon"}},
		"read the data folder":     {Dir: filepath.Join(t.TempDir(), "absent")},
		"rename one":               {Own: []string{"a/items.csv", "b/items.tsv"}},
	} {
		_, err := Open(Classify, options)
		wantError(t, err, want)
	}
	if _, err := Open(Classify, Options{Languages: []string{"is"}}); !errors.Is(err, ErrNoItems) {
		t.Errorf("got %v, want ErrNoItems", err)
	}
}

func TestSignatureFollowsContentAndSample(t *testing.T) {
	signature := func(content string, limit int, seed uint64) string {
		options := ownFile(t, "items.csv", content)
		options.Limit, options.Seed = limit, seed
		selection, _ := open(t, Classify, options)
		return selection.Signature
	}
	content := reviews(50)
	seen := map[string]bool{}
	for _, s := range []string{signature(content, 0, 1), signature(content+"de,Neu,good\n", 0, 1),
		signature(strings.Replace(content, "Text", "Test", 1), 0, 1),
		signature(content, 9, 1), signature(content, 9, 2)} {
		seen[s] = true
	}
	if len(seen) != 5 {
		t.Errorf("five selections have %d signatures", len(seen))
	}
	if !seen[signature(content, 0, 7)] || !seen[signature(content, 9, 2)] {
		t.Error("the same items from another folder have another signature")
	}
}

func TestItemsCanStopEarlyAndNoticeAChange(t *testing.T) {
	options := ownFile(t, "items.csv", reviews(6))
	selection, items := open(t, Classify, options)
	for item, err := range selection.Items() {
		if err != nil || !reflect.DeepEqual(item, items[0]) {
			t.Fatalf("got %v, %v", item, err)
		}
		break
	}
	if err := os.WriteFile(options.Own[0], []byte(reviews(4)), 0o644); err != nil {
		t.Fatal(err)
	}
	var last error
	for _, err := range selection.Items() {
		last = err
	}
	wantError(t, last, "changed during the run")
}

func reviews(count int) string {
	var b strings.Builder
	b.WriteString("language,text,label\n")
	for i := range count {
		fmt.Fprintf(&b, "%s,Text %d %s,%s\n",
			[]string{"de", "fr", "fr"}[i%3], i, strings.Repeat("x", 100), []string{"good", "bad"}[i%2])
	}
	return b.String()
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// heapGrowth returns how much more is live at the last item than before the selection was opened.
func heapGrowth(t testing.TB, options Options) (growth int) {
	before, count := liveHeap(), 0
	selection, err := Open(Classify, options)
	if err != nil {
		t.Fatal(err)
	}
	for _, err := range selection.Items() {
		if err != nil {
			t.Fatal(err)
		}
		count++
		if count == selection.Count {
			growth = liveHeap() - before
		}
	}
	return growth
}

func TestItemsAreNotKeptInMemory(t *testing.T) {
	content := reviews(5000)
	if growth := heapGrowth(t, ownFile(t, "items.csv", content)); growth > len(content)/5 {
		t.Errorf("%d bytes are live for a file of %d", growth, len(content))
	}
	runtime.KeepAlive(content)
}

// BenchmarkItems reads as many reviews as the largest file has, and ten times that.
func BenchmarkItems(b *testing.B) {
	for _, count := range []int{50_000, 500_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			options, growth := ownFile(b, "items.csv", reviews(count)), 0
			for b.Loop() {
				growth = heapGrowth(b, options)
			}
			b.ReportMetric(float64(growth), "live-bytes")
			b.ReportMetric(float64(count*b.N)/b.Elapsed().Seconds(), "items/s")
		})
	}
}
