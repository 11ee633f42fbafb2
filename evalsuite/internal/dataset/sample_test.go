package dataset

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func spreadOf(counts map[string]int) int {
	values := slices.Collect(maps.Values(counts))
	return slices.Max(values) - slices.Min(values)
}

func TestSamplesAreEvenRepeatableAndNested(t *testing.T) {
	options := ownFile(t, "items.csv", reviews(120)) // twice as much French as German
	rapid.Check(t, func(t *rapid.T) {
		options.Seed = rapid.Uint64().Draw(t, "seed")
		options.Limit = rapid.IntRange(4, 80).Draw(t, "limit")
		_, items := open(t, Classify, options)
		keys := tally(items, Item.Key)
		if len(keys) != options.Limit {
			t.Fatalf("got %d different items", len(keys))
		}
		languages := tally(items, func(i Item) string { return i.Language })
		cells := tally(items, func(i Item) string { return i.Language + i.Label })
		if len(cells) != 4 || spreadOf(languages) > 1 || spreadOf(cells) > 1 {
			t.Fatalf("uneven: %v", cells)
		}
		options.Limit += rapid.IntRange(0, 60).Draw(t, "more")
		_, more := open(t, Classify, options)
		larger := tally(more, Item.Key)
		dropped := func(i Item) bool { return larger[i.Key()] == 0 }
		if len(larger) != min(options.Limit, 120) || slices.ContainsFunc(items, dropped) {
			t.Fatalf("the sample of %d lacks items of the smaller one", len(larger))
		}
	})
}

func TestEveryItemCanBeSampled(t *testing.T) {
	options, seen := ownFile(t, "items.csv", reviews(18)), map[string]int{}
	for options.Limit = 3; options.Seed < 60; options.Seed++ {
		_, items := open(t, Classify, options)
		maps.Copy(seen, tally(items, Item.Key))
	}
	if len(seen) != 18 {
		t.Errorf("60 seeds reached %d of 18 items", len(seen))
	}
}

func TestSamplesSpreadOverDirectionsAndKinds(t *testing.T) {
	for _, test := range []struct {
		suite         Suite
		limit, groups int
		key           func(Item) string
	}{
		{Translate, 264, 132, func(i Item) string { return i.Language + " " + i.Target }},
		{Mixed, 10, 2, func(i Item) string { return string(i.Kind) }},
		{Confusion, 544, 33, func(i Item) string { return string(i.Kind) + i.Target }},
	} {
		_, items := open(t, test.suite, Options{Limit: test.limit})
		if counts := tally(items, test.key); len(counts) != test.groups || spreadOf(counts) > 1 {
			t.Errorf("%s: got %v", test.suite, counts)
		}
	}
}
