package suite

import "testing"

func TestLabelOf(t *testing.T) {
	german, chinese := [2]string{"gut", "schlecht"}, [2]string{"好", "差"}
	for _, c := range []struct {
		text   string
		labels [2]string
		index  int
		bare   bool
	}{
		{"gut", german, 0, true}, {"**Schlecht**.\nWeil", german, 1, true},
		{"Label: gut", german, 0, false}, {"gut, denn es hält", german, 0, false},
		{"gut, schlecht", german, -1, false}, {"Gutschein", german, -1, false},
		{"nicht gut", german, -1, false}, {"good", german, -1, false},
		{"", german, -1, false}, {"差。", chinese, 1, true}, {"标签：好评", chinese, 0, false}, {"不好", chinese, -1, false},
	} {
		if index, bare := labelOf(c.text, c.labels); index != c.index || bare != c.bare {
			t.Errorf("%q: %d, %v", c.text, index, bare)
		}
	}
}

func TestLetterOf(t *testing.T) {
	for text, want := range map[string]string{
		"B": "B", "(c)": "C", "Answer: B.": "B", "B. Rome": "B", "B Rome": "B",
		"rome": "B", "D": "", "A city in Italy": "", "Because": "", "": "",
	} {
		if got := letterOf(text, []string{"Paris", "Rome", "Oslo"}); got != want {
			t.Errorf("%q: %q, want %q", text, got, want)
		}
	}
}

func TestLikelierFirstTokenPicksTheLabel(t *testing.T) {
	const top = `{"content":[{"top_logprobs":[{"token":" Bai","logprob":-3},{"token":"b","logprob":-1},
		{"token":"bur","logprob":-2},
		{"token":" ","logprob":-0.5},{"token":"x","logprob":-0.1},{"token":"xyz","logprob":-9},
		{"token":"?","bytes":[229,183],"logprob":-4}]}]}`
	for labels, want := range map[[2]string]int{
		{"baik", "buruk"}: 1, {"baik", "jelek"}: 0, {"baik", "差"}: 0,
		{"xyz", "bur"}: 1, {"好", "差"}: 1, {"gut", "schlecht"}: -1,
	} {
		if got := likelierLabel(Likeliest([]byte(top)), labels); got != want {
			t.Errorf("%v: %d, want %d", labels, got, want)
		}
	}
}
