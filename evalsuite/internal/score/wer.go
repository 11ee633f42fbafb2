package score

import "slices"

// Op is what became of a word.
type Op string

// The steps of an alignment.
const (
	Kept        Op = "kept"
	Substituted Op = "substituted"
	Deleted     Op = "deleted"
	Inserted    Op = "inserted"
)

// Edit is one step from the reference to the hypothesis. From is empty for an insertion, and To for a deletion.
type Edit struct {
	Op   Op     `json:"op"`
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// Alignment turns a reference into a hypothesis, word by word. Append those of sentences to get a whole text's.
type Alignment []Edit

// Errors returns the number of substitutions, deletions and insertions.
func (a Alignment) Errors() int { return len(a) - a.count(Kept) }

// Rate returns the word error rate: errors over the words of the reference. It can exceed 1.
// Against an empty reference it is the number of insertions, as in jiwer.
func (a Alignment) Rate() float64 {
	return float64(a.Errors()) / float64(max(1, len(a)-a.count(Inserted)))
}

func (a Alignment) count(op Op) (n int) {
	for _, edit := range a {
		if edit.Op == op {
			n++
		}
	}
	return n
}

// Align returns an alignment with the fewest errors, by Hirschberg's method. Memory is linear, but time grows with
// the product of the lengths, as exact edit distance must: align a long text sentence by sentence.
func Align(reference, hypothesis []string) Alignment {
	return make(Alignment, 0, max(len(reference), len(hypothesis))).align(reference, hypothesis)
}

func (a Alignment) align(from, to []string) Alignment {
	for len(from) > 0 && len(to) > 0 && from[0] == to[0] {
		a = append(a, Edit{Kept, from[0], to[0]})
		from, to = from[1:], to[1:]
	}
	switch {
	case len(from) == 0 || len(to) == 0:
		return a.replace(from, to)
	case len(from) == 1:
		if at := slices.Index(to, from[0]); at >= 0 {
			return a.replace(nil, to[:at]).align(from, to[at:])
		}
		return append(a, Edit{Substituted, from[0], to[0]}).replace(nil, to[1:])
	}
	middle := len(from) / 2
	cut := bestCut(from[:middle], from[middle:], to)
	return a.align(from[:middle], to[:cut]).align(from[middle:], to[cut:])
}

func (a Alignment) replace(deleted, inserted []string) Alignment {
	for _, word := range deleted {
		a = append(a, Edit{Op: Deleted, From: word})
	}
	for _, word := range inserted {
		a = append(a, Edit{Op: Inserted, To: word})
	}
	return a
}

// bestCut returns where to divide to between the two halves of a reference.
func bestCut(head, tail, to []string) (cut int) {
	before := distances(head, to)
	after := distances(reversed(tail), reversed(to))
	slices.Reverse(after)
	for i := range before {
		if before[i]+after[i] <= before[cut]+after[cut] {
			cut = i
		}
	}
	return cut
}

// distances returns the edit distance from from to every prefix of to.
func distances(from, to []string) []int {
	row := make([]int, len(to)+1)
	for j := range row {
		row[j] = j
	}
	for _, word := range from {
		diagonal := row[0]
		row[0]++
		for j, other := range to {
			if word != other {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row
}

func reversed(words []string) []string {
	words = slices.Clone(words)
	slices.Reverse(words)
	return words
}
