// Package discover finds the templates of an app's prompts in a log of its requests.
//
// It reads the log three times. The first pass teaches the proxy's own learner. The second groups a sample
// of bounded size by what was learnt, and each group is aligned to find its exact wording. The third counts each
// wording with the proxy's own matcher, so a template's share is that of the requests which the proxy will recognise.
package discover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"glossa/internal/wire"
	"glossa/policies/pack"
	"glossa/policies/prompt"
	"glossa/policies/reading"
	"glossa/policies/task"
	"glossa/policies/template"
)

const (
	// minDistinct is how many different requests must share a text before it can enter a template.
	// The same request sent again counts once, and so do the turns of one conversation for its system prompt.
	minDistinct = template.Conversations
	// smallestShare keeps the turns of phrase that many users share out of a large log's templates.
	smallestShare = 0.001
)

// Options tune a discovery.
type Options struct {
	Packs *pack.Library
	// MinRequests is how many requests a template needs. Zero means 5 in a log of up to 100,
	// rising to 10 at 200, and one in a thousand from 10,000.
	MinRequests int
}

func (o Options) fewest(requests int) int {
	return cmp.Or(o.MinRequests,
		max(min(max(requests/20, minDistinct), 2*minDistinct), int(math.Ceil(smallestShare*float64(requests)))))
}

// A Template is a prompt that the app sends.
type Template struct {
	Prompt *prompt.Prompt
	// Turn is wire.User or wire.System.
	Turn     wire.Role
	Requests int
}

// A Result holds the templates, the commonest first. A request counts towards one at most.
type Result struct {
	Templates []Template
	Tally
}

// Run finds the templates of the logs.
func Run(ctx context.Context, logs []Log, o Options) (*Result, error) {
	return compile(o.Packs).run(ctx, logs, o)
}

// knowledge is what the packs are compiled into.
type knowledge struct {
	reader     *reading.Reader
	recogniser *task.Recogniser
}

func compile(packs *pack.Library) knowledge {
	return knowledge{reading.NewReader(packs), task.NewRecogniser(packs)}
}

func (k knowledge) run(ctx context.Context, logs []Log, o Options) (*Result, error) {
	if o.MinRequests < 0 || o.MinRequests == 1 {
		return nil, errors.New("--min-requests must be 2 or more, since one request's text is no template")
	}
	learner := template.NewLearnerFrom(cmp.Or(o.MinRequests, minDistinct))
	tally, err := eachRequest(ctx, logs, func(c *wire.Conversation) { learner.Learn("", c) })
	if err != nil {
		return nil, err
	}
	samples := map[wire.Role]*sample{wire.User: newSample(), wire.System: newSample()}
	_, err = eachRequest(ctx, logs, func(c *wire.Conversation) {
		learnt := learner.Learn("", c)
		for role, s := range samples {
			s.add(c, role, learnt)
		}
	})
	if err != nil {
		return nil, err
	}
	fewest := o.fewest(tally.Requests)
	counter := newCounter(k)
	for _, role := range []wire.Role{wire.User, wire.System} {
		s := samples[role]
		shapes := shapesOf(s.groups(), min(fewest, minDistinct), s.scale(fewest))
		if err := counter.register(role, shapes); err != nil {
			return nil, fmt.Errorf("indexing the templates: %w", err)
		}
	}
	if _, err := eachRequest(ctx, logs, counter.count); err != nil {
		return nil, err
	}
	return &Result{Templates: counter.templates(fewest, tally.Requests), Tally: tally}, nil
}
