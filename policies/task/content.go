package task

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"glossa/policies/pack"
)

// findContent returns the text that the task is about, and whether it is made of several labelled ones.
// The span, which may be empty, is a question about it.
func (p *prompt) findContent(question span) (text string, several bool) {
	last := p.lastField(pack.TextField)
	if last < 0 || !p.fields[last].inLast {
		text = p.unlabelled(question)
	}
	if text != "" || last < 0 {
		return text, false
	}
	first := last // The documents of a search count as one text, but those of solved items do not.
	for first > 0 && !p.solved && p.fields[first-1].kind == pack.TextField && p.fields[first-1].inLast {
		first--
	}
	return unwrapped(p.fields[first].through(p.fields[last].span).text()), first < last
}

// unlabelled returns the longest stretch of the last turn that holds no instruction, or is a quotation inside one.
func (p *prompt) unlabelled(question span) string {
	var longest, run span
	for _, s := range p.sentences {
		isHead := p.lines[s.line].leadsIn && run.size() == 0 && wordsIn(s.text()) <= lineHeadWords
		if !s.inLast || s.instructs || isHead || s.span == question {
			run = span{}
			continue
		}
		run = run.through(s.span)
		if run.size() > longest.size() {
			longest = run
		}
	}
	return unwrapped(longest.text())
}

// findQuestion returns a question and the text that it is about. The question is labelled, or is the
// last sentence that asks one, or the last line of the text.
func (p *prompt) findQuestion() (question, content string) {
	var asked span
	question = p.labelled(pack.QuestionField)
	for i := len(p.sentences) - 1; i >= 0 && question == ""; i-- {
		s := &p.sentences[i]
		if s.inLast && isQuestion(s.text()) && !s.cues.Has(taskCues|pack.CueBare) {
			question, asked = unwrapped(s.text()), s.span
		}
	}
	content, _ = p.findContent(asked)
	lastLine := strings.LastIndexByte(content, '\n') + 1
	if question != "" || lastLine == 0 || !isQuestion(content) {
		return question, content
	}
	return content[lastLine:], strings.TrimSpace(content[:lastLine])
}

// findWord returns the word to simplify, which is labelled, or is marked in the instruction or in its sentence.
func (p *prompt) findWord(content string) string {
	word := tidy(withoutRemark(p.labelled(pack.WordField)))
	for _, s := range p.sentences {
		if !isPhrase(word) && s.inLast && s.instructs && p.lines[s.line].head == pack.NoField {
			word = markedIn(s.text())
		}
	}
	if isPhrase(word) {
		return word
	}
	return markedIn(content)
}

// findOptions returns the letters of options such as "A) ... B) ...", on lines or in one.
func findOptions(text string) []string {
	text = text[max(0, len(text)-longestList):]
	for alphabet := range strings.FieldsSeq("ABCDEFGHIJ abcdefghij กขคงจ АБВГД アイウエオ ①②③④⑤ ＡＢＣＤＥ 123456789") {
		var letters []string
		rest := text
		for _, letter := range alphabet {
			at := indexOption(rest, letter)
			if at < 0 {
				break
			}
			letters = append(letters, string(letter))
			rest = rest[at:]
		}
		if len(letters) > 1 {
			return slices.Clip(letters)
		}
	}
	return nil
}

func indexOption(text string, letter rune) int {
	for from := 0; ; {
		at := strings.IndexRune(text[from:], letter)
		if at < 0 {
			return -1
		}
		before, _ := utf8.DecodeLastRuneInString(text[:from+at])
		from += at + utf8.RuneLen(letter)
		after, _ := utf8.DecodeRuneInString(text[from:])
		stands := !unicode.IsLetter(before) && !unicode.IsDigit(before)
		marked := strings.ContainsRune(").:]）．：", after) || before == '\n' && strings.ContainsRune("、 　", after)
		if unicode.Is(unicode.No, letter) || stands && marked {
			return from
		}
	}
}
