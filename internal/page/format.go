package page

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"glossa/internal/detect"
	"glossa/internal/stats"
)

// missing stands for a value that is not known.
const missing = "–"

// Format writes a chart's numbers. Nil means Fixed(1).
type Format func(float64) string

// Fixed writes so many decimals: 61.5.
func Fixed(decimals int) Format {
	return func(v float64) string {
		digits := strconv.FormatFloat(math.Abs(v), 'f', decimals, 64)
		if v < 0 && strings.Trim(digits, "0.") != "" {
			return "−" + digits
		}
		return digits
	}
}

// Percent writes a fraction as a percentage: 61.5%.
func Percent(decimals int) Format {
	return func(v float64) string { return Fixed(decimals)(100*v) + "%" }
}

// Signed writes a gain with its plus sign: +2.5.
func (f Format) Signed() Format {
	return func(v float64) string {
		if v > 0 && f.Text(v) != f.Text(0) {
			return "+" + f.Text(v)
		}
		return f.Text(v)
	}
}

// Text writes v, or a dash if it is not finite.
func (f Format) Text(v float64) string {
	switch {
	case !finite(v):
		return missing
	case f == nil:
		return Fixed(1)(v)
	}
	return f(v)
}

// Interval writes a value with its bounds, if it has any: 2.5 [1.0, 4.0].
func (f Format) Interval(i stats.Interval) string {
	if !bounded(i) {
		return f.Text(i.Value)
	}
	return f.Text(i.Value) + " [" + f.Text(i.Low) + ", " + f.Text(i.High) + "]"
}

func finite(v float64) bool         { return !math.IsNaN(v) && !math.IsInf(v, 0) }
func bounded(i stats.Interval) bool { return finite(i.Low) && finite(i.High) }

// Whole writes a count with its thousands apart: 12,500.
func Whole(n int) string { return humanize.Comma(int64(n)) }

// Counted writes a count and its noun: 1 answer, 2 answers.
func Counted(n int, noun string) string { return Whole(n) + " " + english.PluralWord(n, noun, "") }

// Shorten returns a copy of a text's first characters, with a mark if it had more.
func Shorten(text string, most int) string {
	start := fmt.Sprintf("%.*s", most, text)
	if len(start) < len(text) {
		return start + "…"
	}
	return start
}

// Language returns the English name for a language's tag, or for "any". Other words stay as they are.
func Language(tag string) string {
	language, known := detect.Parse(tag)
	switch {
	case known:
		return language.Name()
	case tag == "any":
		return "Any language"
	}
	return tag
}
