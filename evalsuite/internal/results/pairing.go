package results

import (
	"cmp"
	"hash/fnv"
	"maps"
	"math"
	"slices"
	"strings"

	"glossa/evalsuite/internal/dataset"
	"glossa/evalsuite/internal/samples"
	"glossa/evalsuite/internal/score"
	"glossa/evalsuite/internal/suite"
	"glossa/internal/stats"
)

// maxClusters bounds the memory and time of resampling.
// Segments beyond it share clusters, which leaves the test valid.
const maxClusters = 512

// A pair is one item under two sets, each averaged over the item's prompts and repeats. Index 0 is the base.
type pair struct {
	scores   [2]mean
	counts   [2]score.Counts
	cost     [2]samples.Cost
	errors   [2]int
	requests int
	changed  bool
	// cluster joins the directions of one translated segment, which are not independent. It is 0 for other items.
	cluster uint32
}

// pairOf pairs the item's answers. A request counts only if it was answered under both sets.
func pairOf(item *answered, base, with string) (p pair, asked bool) {
	for before, after := range item.paired(base, with) {
		p.add(item, [2]samples.Sample{before, after})
		asked = true
	}
	if asked && item.Suite == dataset.Translate {
		hash := fnv.New32a()
		hash.Write([]byte(item.Set + strings.TrimPrefix(item.ID, item.Language+":"+item.Target)))
		p.cluster = 1 + hash.Sum32()%maxClusters
	}
	return p, asked
}

func (p *pair) add(item *answered, paired [2]samples.Sample) {
	if paired[0].Error != "" || paired[1].Error != "" {
		for side, sample := range paired {
			if sample.Error != "" {
				p.errors[side]++
			}
		}
		return
	}
	p.requests++
	p.changed = p.changed || paired[0].Text != paired[1].Text ||
		paired[0].Scores[suite.Score] != paired[1].Scores[suite.Score]
	for side, sample := range paired {
		p.scores[side].add(sample.Scores[suite.Score])
		p.cost[side].Add(sample.Cost)
		if item.Suite == dataset.Translate {
			p.counts[side] = item.addCounts(p.counts[side], ChrF, paired[side:side+1])
		}
	}
}

// A pairing gathers the pairs of one comparison.
type pairing struct {
	items, changed, requests int
	errors                   [2]int
	cost                     [2]samples.Cost
	units                    differences
	clusters                 map[uint32]*pair
}

func (p *pairing) add(one pair) {
	for side := range 2 {
		p.cost[side].Add(one.cost[side])
		if one.errors[side] > one.errors[1-side] {
			p.errors[side]++
		}
	}
	if one.requests == 0 {
		return
	}
	p.items++
	p.requests += one.requests
	if one.changed {
		p.changed++
	}
	if one.cluster == 0 {
		p.units.add(one.scores[0].value(), one.scores[1].value())
		return
	}
	if p.clusters == nil {
		p.clusters = map[uint32]*pair{}
	}
	if p.clusters[one.cluster] == nil {
		p.clusters[one.cluster] = &pair{}
	}
	cluster := p.clusters[one.cluster]
	for side := range 2 {
		cluster.scores[side].add(one.scores[side].value())
		cluster.counts[side] = stats.AddCounts(cluster.counts[side], one.counts[side])
	}
}

// summary closes the pairing, and returns its comparison less the inference.
func (p *pairing) summary(name dataset.Suite) Comparison {
	for _, cluster := range p.sortedClusters() {
		p.units.add(cluster.scores[0].value(), cluster.scores[1].value())
	}
	side := func(i int) Side {
		return Side{
			Score: round(100 * p.units.sides[i].value()), Errors: p.errors[i], Cost: costOf(p.cost[i], p.requests),
		}
	}
	return Comparison{
		Suite: name, Metric: suite.Score, Items: p.items, Changed: p.changed, Base: side(0), With: side(1),
		P: 1, ErrorsP: stats.McNemar(p.errors[1], p.errors[0]),
	}
}

func (p *pairing) sortedClusters() (clusters []*pair) {
	for _, key := range slices.Sorted(maps.Keys(p.clusters)) {
		clusters = append(clusters, p.clusters[key])
	}
	return clusters
}

// infer gives the comparison its interval and its uncorrected p-value.
func (p *pairing) infer(c *Comparison, alpha float64, seed uint64) {
	if c.Suite != dataset.Translate {
		c.Gain = p.units.interval(alpha)
		c.P = p.units.p()
		return
	}
	corpus := stats.Corpus{Score: score.ChrF().Score}
	var sums [2]score.Counts
	for _, cluster := range p.sortedClusters() {
		corpus.A = append(corpus.A, cluster.counts[0])
		corpus.B = append(corpus.B, cluster.counts[1])
		sums[0] = stats.AddCounts(sums[0], cluster.counts[0])
		sums[1] = stats.AddCounts(sums[1], cluster.counts[1])
	}
	c.Metric = ChrF
	c.Base.Score = round(corpus.Score(sums[0]))
	c.With.Score = round(corpus.Score(sums[1]))
	if c.Changed == 0 {
		c.Gain = p.units.interval(alpha)
		return
	}
	if interval, ok := corpus.Bootstrap(max(stats.BootstrapDraws, int(20/alpha)), alpha, seed); ok {
		c.Gain = rounded(interval)
		c.P = corpus.Permutation(stats.PermutationRounds, seed)
	}
}

func rounded(i stats.Interval) *stats.Interval {
	return &stats.Interval{Value: round(i.Value), Low: round(i.Low), High: round(i.High)}
}

// differences tests paired scores from 0 to 1.
type differences struct {
	paired       stats.Paired
	sides        [2]mean
	wins, losses int
	// size is that of the first difference, and uneven is set once another has differed from it.
	size   float64
	uneven bool
}

func (d *differences) add(a, b float64) {
	d.paired.Add(a, b)
	d.sides[0].add(a)
	d.sides[1].add(b)
	switch {
	case b > a:
		d.wins++
	case b < a:
		d.losses++
	default:
		return
	}
	if d.size == 0 {
		d.size = math.Abs(b - a)
	}
	d.uneven = d.uneven || d.size != math.Abs(b-a)
}

// interval is in points, and nil under two items. Where hardly an item passes or fails differently,
// Student's interval shrinks to a point.
// It is widened to the share of differing items that so small a sample could miss.
func (d *differences) interval(alpha float64) *stats.Interval {
	i, ok := d.paired.Interval(alpha)
	if !ok {
		return nil
	}
	if !d.uneven {
		unseen := cmp.Or(d.size, 1) * d.paired.Unseen(alpha)
		i.Low = min(i.Low, i.Value-unseen)
		i.High = max(i.High, i.Value+unseen)
	}
	return rounded(i.Scale(100))
}

// p is McNemar's where the items pass or fail, and otherwise Student's. The latter is too small on a few
// differences, so it is never below the chance that all of them would point the same way.
func (d *differences) p() float64 {
	if !d.uneven {
		return stats.McNemar(d.wins, d.losses)
	}
	return max(d.paired.P(), stats.McNemar(d.wins+d.losses, 0))
}
