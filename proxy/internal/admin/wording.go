package admin

import (
	"cmp"
	"fmt"
	"html/template"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"glossa/internal/detect"
	"glossa/internal/page"
	"glossa/policies"
	"glossa/policies/judge"
	"glossa/policies/reading"
	"glossa/proxy/internal/experiment"
	"glossa/proxy/internal/record"
)

// wording is what templates may call.
func wording() template.FuncMap {
	return template.FuncMap{
		"whole": page.Whole, "counted": page.Counted, "percent": percent, "share": share,
		"moment": moment, "duration": duration, "pValue": experiment.FormatP,
		"language": languageName, "tagged": page.Language, "move": move, "fault": fault, "result": result,
		"vote": vote, "withheld": withheld, "delivery": delivery, "lifetime": lifetime, "lower": strings.ToLower,
		"rejected": rejected, "tone": tone,
	}
}

func percent(share float64) string { return page.Percent(1).Text(share) }
func moment(t time.Time) string    { return t.UTC().Format("2 Jan 2006 at 15:04:05 UTC") }

func duration(d time.Duration) string {
	switch {
	case d < time.Millisecond:
		return "<1 ms"
	case d < time.Second:
		return fmt.Sprint(d.Milliseconds(), " ms")
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

func lifetime(d time.Duration) string {
	return strings.TrimSpace(humanize.RelTime(time.Time{}, time.Time{}.Add(d), "", ""))
}

func capital(text string) string {
	return strings.ToUpper(text[:min(1, len(text))]) + text[min(1, len(text)):]
}

func languageName(language detect.Language) string {
	return page.Language(policies.FormatLanguage(language))
}

func move(m policies.Move) string {
	return capital(inWords(m, map[policies.Move]string{
		policies.First:      "first attempt",
		policies.Pivot:      "translation of the request",
		policies.NoExamples: "again, without examples",
		policies.Unedited:   "again, unedited",
		policies.Failover:   "again, on another server",
		policies.Resend:     "again, after making room on the server",
		policies.Fallback:   "fallback model",
		policies.Translate:  "translation of the answer",
		policies.Continue:   "continuation",
	}))
}

// delivery says what the client got of an attempt, or returns "" if nothing. last is set for the one that its
// answer ends with.
func delivery(a record.Attempt, last bool) string {
	switch {
	case !a.Used:
		return ""
	case last:
		return "delivered"
	}
	return "its start was delivered"
}

// inWords returns the words for a code. One that it lacks, as in another version's record, is spelt with spaces.
func inWords[Code ~string](code Code, words map[Code]string) string {
	return cmp.Or(words[code], strings.ReplaceAll(string(code), "_", " "))
}

// vote goes on from the words "the model".
func vote(v policies.Vote) string {
	return inWords(v, map[policies.Vote]string{
		policies.Agrees:    "agreed with Glossa",
		policies.Disagrees: "stood by its answer",
		policies.Unclear:   "gave no clear reply",
		record.Unanswered:  "could not be asked",
		record.TimedOut:    "did not reply in time",
		record.Withdrawn:   "was not waited for, since it no longer mattered",
	})
}

// withheld says why there was no retry.
func withheld(code string) string {
	return inWords(code, map[string]string{
		"overloaded":    "the model server was overloaded",
		"memory":        "Glossa was short of memory",
		"throttled":     "retries had been failing, so they were being rationed",
		"already_sent":  "the client already had the text",
		"too_slow":      "a replacement would have taken too long",
		"may_call_tool": "the answer might yet have called a tool",
		"fixed_text":    "no other text could be written into the answer",
	})
}

// rejected says why a replacement was not adopted.
func rejected(loss policies.Loss) string {
	return inWords(loss, map[policies.Loss]string{
		policies.LosesEnd:    "it was cut off",
		policies.LosesText:   "it was much shorter",
		policies.LosesJSON:   "it was no longer valid JSON",
		policies.LosesFormat: "it lost the app's format",
		policies.Refuses:     "it was a refusal",
		"failed":             "its call failed",
		"late":               "it came too late",
		"not_text":           "it was not plain text",
		"wrong":              "it was no better",
		"undecided":          "its language could not be told",
		"starts_anew":        "it began again instead of going on",
		"other_answer":       "it gave another answer",
	})
}

// fault says what was wrong with an attempt, or returns "".
func fault(a record.Attempt) string {
	found := page.Language(cmp.Or(a.Found, "another language"))
	return map[judge.Kind]string{
		judge.WrongStart:    "started in " + found,
		judge.Drift:         "drifted into " + found,
		judge.StrayWord:     "had a stray word in " + found,
		judge.Echo:          "repeated Glossa's words",
		policies.BrokenForm: "failed the task's check",
	}[a.Fault]
}

// result says in a word or two what the client got.
func result(r record.Record) page.Badge {
	switch {
	case r.Refused():
		return page.Badge{Text: "refused", Tone: page.Bad}
	case r.Errored():
		return page.Badge{Text: "error", Tone: page.Bad}
	case r.Failure != "":
		return page.Badge{Text: "client left"}
	case !r.Judged():
		return page.Badge{Text: "not judged"}
	case r.Empty:
		return page.Badge{Text: "empty answer", Tone: page.Bad}
	case r.Delivered == judge.OffTarget && r.Certainty == reading.Guess && r.Vote() != policies.Agrees:
		return page.Badge{Text: "wrong language, on a guess", Tone: page.Warning}
	case r.Delivered == judge.OffTarget:
		return page.Badge{Text: "wrong language", Tone: page.Bad}
	case r.DeliveredCheck == record.Failed:
		return page.Badge{Text: "failed check", Tone: page.Bad}
	case r.LastUsed().WrongLanguage() && r.Delivered == judge.Undecided:
		return page.Badge{Text: "let pass"}
	case r.First == judge.OffTarget || r.FirstCheck == record.Failed:
		return page.Badge{Text: "corrected", Tone: page.Good}
	case r.Delivered == judge.OK:
		return page.Badge{Text: "right language", Tone: page.Good}
	}
	return page.Badge{Text: "undecided"}
}
