package prose

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Words that start a statement or a command and seldom a sentence. Case matters.
const (
	keywords = " import from def class return const let var func fn package public private static void" +
		" elif except raise async await export require use using namespace struct enum interface" +
		" SELECT FROM WHERE INSERT UPDATE DELETE CREATE ALTER DROP JOIN INNER LEFT GROUP ORDER HAVING VALUES SET" +
		" RUN COPY WORKDIR CMD ENV EXPOSE GET POST PUT "
	commands = " sudo apt apt-get brew pip pip3 npm npx yarn pnpm git docker kubectl helm cargo conda curl wget" +
		" ssh chmod chown mkdir systemctl cd ls rm grep python python3 goroutine exit "
)

// maxStatement is the most words that a statement with no symbol has, as in "from os import path".
const maxStatement = 4

// IsCode reports whether a line outside any fence is source code, a shell command, or part of
// a stack trace or log. A line that asks something about code is not.
func IsCode(line string) bool {
	line = strings.TrimSpace(line)
	switch {
	case line == "":
		return false
	case line[0] >= utf8.RuneSelf:
		return false
	case opensAsCode(line):
		return true
	}
	hasShape := isTrace(line) || !isSentence(line) && (isStatement(line) || isSymbolic(line))
	return hasShape && line[len(line)-1] != '?' && isASCIIOutsideStrings(line)
}

func opensAsCode(line string) bool {
	if isLetter(line[0]) {
		return hasAnyPrefix(line, "Traceback (", `File "`, "Caused by: ", "npm ERR!")
	}
	return hasAnyPrefix(line, "//", "/*", "#!", "#include", "#define", "$ ", ">>> ", "@@ ")
}

// isSentence reports whether a line ends as a sentence does, or is in letters that code avoids.
func isSentence(line string) bool {
	line = strings.TrimSpace(line)
	if line == "" || !isLetter(line[0]) && hasAnyPrefix(line, "#", "//", "-- ") {
		return false
	}
	last := line[len(line)-1]
	ends := last == '?' || last == '!' || last == '.' && !strings.HasSuffix(line, " .")
	return ends || !isASCIIOutsideStrings(line) && !strings.ContainsAny(line, "={#")
}

// isTrace recognises "KeyError: 'id'", "panic: ...", "[ERROR] ..." and "at f (main.js:3)".
func isTrace(line string) bool {
	first, rest, _ := strings.Cut(line, " ")
	if first == "at" {
		return strings.HasSuffix(rest, ")") && strings.Contains(rest, ".") ||
			strings.Count(rest, ":") == 2 && !strings.Contains(rest, " ")
	}
	if first == "Uncaught" || strings.HasPrefix(line, "Exception in thread") {
		return true
	}
	label := strings.TrimRight(strings.TrimLeft(first, "["), "]:")
	switch label {
	case "ERROR", "WARN", "INFO", "DEBUG", "FATAL":
		return true
	}
	isClass := strings.HasSuffix(label, "Error") || strings.HasSuffix(label, "Exception")
	return strings.HasSuffix(first, ":") &&
		(isClass || label == "panic" || label == "fatal" || label == "error" || strings.HasPrefix(label, "error["))
}

func isStatement(line string) bool {
	first, rest, _ := strings.Cut(line, " ")
	short := strings.Count(rest, " ") < maxStatement
	switch {
	case rest == "":
		return first == "else:" || first == "try:" || first == "finally:"
	case listed(commands, first):
		return short || strings.Contains(rest, " -") || strings.Contains(rest, "/")
	case listed(keywords, first):
		return strings.ContainsAny(rest, "=(){};*_") || first[0] <= 'Z' ||
			short && (first == "import" || strings.Contains(rest, " import "))
	case first == "select":
		return strings.Contains(rest, " from ")
	case hasAnyPrefix(line, "insert into ", "delete from ", "create table ", "alter table "):
		return true
	case first == "if" || first == "for" || first == "while" || first == "with":
		return strings.HasSuffix(rest, ":") && (short || strings.ContainsAny(rest, "=(<>["))
	}
	return hasAnyPrefix(rest, "= ", ":= ", "+= ", "-= ", "<- ")
}

// isSymbolic reports whether a line has the punctuation of a program.
func isSymbolic(line string) bool {
	last := line[len(line)-1]
	if last == '{' || line[0] == '}' || last == ';' && strings.ContainsAny(line, "=(_") {
		return true
	}
	call, _, found := strings.Cut(line, "(")
	return found && last == ')' && call != "" && !strings.Contains(call, " ") && call[0] != '['
}

func isASCIIOutsideStrings(line string) bool {
	var quote byte
	for i := range len(line) {
		c := line[i]
		switch {
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '"' || c == '\'' && (i == 0 || !isLetter(line[i-1])):
			quote = c
		case c >= utf8.RuneSelf:
			return false
		}
	}
	return true
}

func listed(list, word string) bool {
	for from := 0; ; {
		n := strings.Index(list[from:], word)
		if n < 0 {
			return false
		}
		from += n + len(word)
		if list[from-len(word)-1] == ' ' && list[from] == ' ' {
			return true
		}
	}
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// IsKeyword reports whether an English function word is also a keyword or a well-known name
// in programming, so that technical prose in any language may mention it bare.
func IsKeyword(word string) bool {
	const words = " and or not for if in is as do on by of to then else while until unless with when where" +
		" which this that" +
		" from into all any some each every has have between before after once only more less most like over self" +
		" either both other always never should must just can will who what was there it its my our "
	return word != "" && listed(words, word)
}
