package loop

import (
	"slices"
	"strings"

	"glossa/internal/wire"
)

// respell writes the app's own labels into an attempt whose answers have ended and are to go.
func (x *exchange) respell(a *attempt) {
	if !x.Plan.Respells() || a.respelt || x.wrong(a) || (!a.ended && !a.complete()) {
		return
	}
	for i, c := range a.choices {
		if c.judge == nil {
			continue
		}
		start, _ := c.judge.Answer()
		answer := c.judge.Text()[start:]
		if label := x.Plan.Respell(answer); label != answer {
			replaceText(a.queue, i, a.streamed, "", func(unsent string) string {
				if thought, whole := strings.CutSuffix(unsent, answer); whole {
					return thought + label
				}
				return unsent
			})
		}
	}
	a.respelt = true
}

// awaitsMapping reports whether the piece may hold a label of ours, which is mapped back once the answer is whole.
// That holds also for an answer that the guard has let go.
func (x *exchange) awaitsMapping(a *attempt, p *piece) bool {
	if !x.Plan.MapsLabels() || !a.streamed || a.respelt || a.unjudged || p.text == "" {
		return false
	}
	c := &a.choices[p.choice]
	answer, begun := c.judge.Answer()
	// Where a template opens the reasoning, only the closing tag shows that the server has not turned it off.
	return ((begun && p.end > answer) || (!begun && c.start != inAnswer)) && !x.overdue(a, p)
}

// replaceText puts what change makes of a choice's content in the pieces into the first that had any.
// sent is the content before the pieces.
func replaceText(pieces []piece, choice int, streamed bool, sent string, change func(string) string) {
	speaks := func(d wire.Delta) bool { return d.Index == choice && d.Content != "" }
	var all strings.Builder
	for _, p := range pieces {
		if at := slices.IndexFunc(p.chunk.Deltas, speaks); at >= 0 {
			all.WriteString(p.chunk.Deltas[at].Content)
		}
	}
	text := change(all.String())
	old, whole := sent+all.String(), sent+text
	for i, rest := 0, text; i < len(pieces); i++ {
		p := &pieces[i]
		if at := slices.IndexFunc(p.chunk.Deltas, speaks); at >= 0 {
			p.setContent(at, rest, streamed)
			rest = ""
		} else if data := p.chunk.ReviseCopies(old, whole, "text", "output_text"); data != nil {
			p.event = p.event.WithData(data)
		}
	}
}

func (p *piece) setContent(delta int, text string, streamed bool) {
	want := p.chunk
	want.Deltas = slices.Clone(want.Deltas)
	want.Deltas[delta].Content = text
	p.revise(want, streamed)
	if p.choice == want.Deltas[delta].Index {
		p.text, p.end = text, p.end-len(p.text)+len(text)
	}
}

// revise makes the piece say what want says.
func (p *piece) revise(want wire.Chunk, streamed bool) {
	want.Data = p.chunk.Revise(want)
	p.chunk = want
	if streamed {
		p.event = p.event.WithData(want.Data)
	} else {
		p.event = wire.Event{Raw: want.Data, Data: want.Data}
	}
}
