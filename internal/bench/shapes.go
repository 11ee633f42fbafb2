package bench

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"strings"
)

// A shape writes the input of a request of about size bytes, as JSON, and the text of a right answer to it.
type shape func(a author, size int) (input, answer string)

// The sizes of earlier turns.
const userTurn, assistantTurn = 300, 900

func message(role, text string) string { return `{"role":"` + role + `","content":"` + text + `"}` }

// room is what is left of size, after the frame and what has been written.
func (a author) room(size int, written string) int { return size - a.frame - len(written) }

// ask ends a list of messages with a user's turn that brings the request to its size.
func (a author) ask(size int, earlier string) (input, answer string) {
	text := a.turn(a.room(size, "["+earlier+message("user", "")+"]"))
	return "[" + earlier + message("user", text) + "]", a.answer(a.answerSize)
}

func (a author) earlierTurns() string {
	return message("user", a.turn(userTurn)) + "," + message("assistant", a.prose(a.Answers, assistantTurn)) + ","
}

func lastTurn(a author, size int) (input, answer string) { return a.ask(size, "") }

// history spreads the size over many turns.
func history(a author, size int) (input, answer string) {
	var earlier strings.Builder
	for earlier.Len()+userTurn+assistantTurn+small < size {
		earlier.WriteString(a.earlierTurns())
	}
	return a.ask(size, earlier.String())
}

// turns takes a number of earlier turns for its size.
func turns(a author, count int) (input, answer string) {
	var earlier strings.Builder
	for range count / 2 {
		earlier.WriteString(a.earlierTurns())
	}
	return a.ask(earlier.Len()+small, earlier.String())
}

func bareText(a author, size int) (input, answer string) {
	return `"` + a.turn(a.room(size, `""`)) + `"`, a.answer(a.answerSize)
}

func withImage(a author, size int) (input, answer string) {
	var image []byte
	for len(image) < base64.StdEncoding.DecodedLen(a.room(size-userTurn, "")) {
		image = binary.LittleEndian.AppendUint64(image, a.random.Uint64())
	}
	return `[{"role":"user","content":[{"type":"image_url","image_url":{"url":"data:image/jpeg;base64,` + base64.StdEncoding.EncodeToString(image) +
		`"}},{"type":"text","text":"` + a.turn(userTurn) + `"}]}]`, a.answer(a.answerSize)
}

// foreignContext is a search app's request: an English system prompt, with documents that are not in the user's language.
func foreignContext(a author, size int) (input, answer string) {
	const (
		rules        = `You are the assistant of a help desk. Use the documents below, and say so if they do not cover the question.\n\n<context>`
		documentSize = 600
	)
	source := a
	source.language = a.foreign
	documents := fill(a.room(size-userTurn-documentSize/2, rules), func(i int) string {
		return fmt.Sprintf(`\nDocument %d:\n%s\n`, i+1, source.prose(source.Answers, documentSize))
	})
	return a.ask(size, message("system", rules+documents+"</context>")+",")
}

func withCode(a author, size int) (input, answer string) {
	question := a.turn(userTurn) + `\n\n`
	question += a.code(a.room(size, "["+message("user", question)+"]"))
	return "[" + message("user", question) + "]", a.answer(a.answerSize/2) + `\n\n` + a.code(a.answerSize/2) + `\n\n` + a.answer(a.answerSize/2)
}

func (a author) code(size int) string {
	functions := []string{
		`def total_#(orders):\n    \"\"\"Add up the orders that have been paid.\"\"\"\n    return sum(o.price * o.count for o in orders if o.paid) + #\n\n`,
		`def load_#(path):\n    with open(path, encoding=\"utf-8\") as file:\n        return [line.split(\";\") for line in file][:#]\n\n`,
		`class Cache#:\n    def get(self, key):\n        if key not in self.items:\n            raise KeyError(f\"no entry for {key}\")\n        return self.items[key]\n\n`,
		`async def poll_#(client, url):\n    while (reply := await client.get(url)).status != 200:\n        await asyncio.sleep(# / 1000)\n    return reply.json()\n\n`,
	}
	return "```python\\n" + fill(size, func(int) string { return a.sentence(functions) }) + "```"
}

// withTools is a step of an agent: tools on offer, a call and its result, and another call for an answer.
func withTools(a author, size int) (input, answer string) {
	const call = `{"role":"assistant","content":null,"tool_calls":[{"id":"call_1","type":"function","function":{"name":"find_notes","arguments":"{\"text\":\"*\"}"}}]}`
	tool := func(name, description string) string {
		return `{"type":"function","function":{"name":"` + name + `","description":"` + description + `","parameters":{"type":"object",` +
			`"properties":{"text":{"type":"string","description":"The words of the note"}},"required":["text"]}}}`
	}
	before := "[" + message("user", a.turn(userTurn)) + "," + call + `,{"role":"tool","tool_call_id":"call_1","content":"`
	after := `"}],"tools":[` + tool("find_notes", "Search the notes that the user has saved.") + "," +
		tool("add_note", "Save a new note for the user.") + "," + tool("remove_note", "Delete a note that is no longer needed.") + "]"
	result := fill(a.room(size, before+after), func(i int) string {
		return fmt.Sprintf(`{\"id\":%d,\"status\":\"open\",\"text\":\"%s\"}\n`, i, a.sentence(a.User))
	})
	return before + result + after, `{\"text\":\"` + a.answer(0) + `\"}`
}

// classification is a task that Glossa recognises, with an instruction in English.
func classification(a author, size int) (input, answer string) {
	const order = `Classify the message as \"urgent\" or \"routine\". Answer with the label only.\nMessage: `
	return "[" + message("user", order+a.prose(a.User, a.room(size, "["+message("user", order)+"]"))) + "]", "routine"
}
