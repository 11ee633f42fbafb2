package judge

import (
	"strings"

	"glossa/internal/prose"
)

const whiteSpace = " \t\r\n"

type tagPair struct{ open, close string }

// reasoningTags are the tags that models put around inline reasoning.
var reasoningTags = [...]tagPair{
	{"<think>", "</think>"},
	{"<thinking>", "</thinking>"},
	{"<thought>", "</thought>"},
	{"<reasoning>", "</reasoning>"},
	{"<seed:think>", "</seed:think>"},
	{"<mm:think>", "</mm:think>"},
	{"<|channel>thought", "<channel|>"},
	{"<|inner_prefix|>", "<|inner_suffix|>"},
	{"<|begin_of_thought|>", "<|end_of_thought|>"},
	{"<|START_THINKING|>", "<|END_THINKING|>"},
	{"<|channel|>analysis", "<|channel|>final<|message|>"},
	{"[THINK]", "[/THINK]"},
	{"◁think▷", "◁/think▷"},
}

// A stage says how far a text has got.
type stage uint8

const (
	opening stage = iota // an opening tag may still come
	thinking
	answering
)

// reasoning finds where inline reasoning ends.
type reasoning struct {
	stage  stage
	end    int    // of the closing tag, or 0
	closer string // the tag that was opened; empty if any will do
	bare   bool
	// searched is how far the text is known to hold no tag.
	searched int
	// watching is set while a closing tag could still turn what looks like an answer into reasoning.
	watching bool
	// code is fed only as far as a closing tag, to see whether that is inside code.
	code prose.Scanner
}

func (r *reasoning) advance(text string, final bool) {
	if r.stage == opening {
		r.readOpening(text, final)
	}
	if r.stage == thinking {
		r.findCloser(text)
	}
	if r.watching {
		r.findBareCloser(text)
	}
}

func (r *reasoning) readOpening(text string, final bool) {
	rest := strings.TrimLeft(text[r.searched:], whiteSpace)
	r.searched = len(text) - len(rest)
	for _, tag := range reasoningTags {
		if strings.HasPrefix(rest, tag.open) {
			r.stage, r.closer = thinking, tag.close
			return
		}
		if !final && strings.HasPrefix(tag.open, rest) {
			return
		}
	}
	r.stage, r.watching = answering, true
}

func (r *reasoning) findCloser(text string) {
	for ; r.searched < len(text); r.searched++ {
		rest := text[r.searched:]
		if c := rest[0]; c != '<' && c != '[' && c != "◁"[0] {
			continue
		}
		for _, tag := range reasoningTags {
			switch {
			case r.closer != "" && r.closer != tag.close:
			case strings.HasPrefix(rest, tag.close):
				r.stage, r.end = answering, r.searched+len(tag.close)
				r.bare = r.closer == "" && !strings.Contains(text[:r.searched], tag.open)
				return
			case strings.HasPrefix(tag.close, rest):
				return
			}
		}
	}
}

// findBareCloser looks for the </think> of a model whose template opened the tag in the prompt.
func (r *reasoning) findBareCloser(text string) {
	tag := reasoningTags[0]
	for r.watching {
		n := strings.IndexByte(text[r.searched:], '<')
		if n < 0 {
			r.searched = len(text)
			return
		}
		r.searched += n
		rest := text[r.searched:]
		switch {
		case strings.HasPrefix(rest, tag.open):
			r.watching = r.isMention(text) // what follows is a pair, not a bare tag
		case strings.HasPrefix(rest, tag.close) && !r.isMention(text):
			r.end, r.bare, r.watching = r.searched+len(tag.close), true, false
		case len(rest) < len(tag.close) && (strings.HasPrefix(tag.open, rest) || strings.HasPrefix(tag.close, rest)):
			return
		}
		r.searched++
	}
}

// isMention reports whether the tag at r.searched is inside code, or follows an opening quotation mark.
func (r *reasoning) isMention(text string) bool {
	r.code.Feed(text[:r.searched+1], false)
	for ok := true; ok; {
		_, ok = r.code.Next()
	}
	before := text[:r.searched]
	return r.code.InCode() || strings.HasSuffix(before, ` "`) || strings.HasSuffix(before, " '")
}
