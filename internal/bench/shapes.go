package bench

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"
)

// A shape writes the input of a request of about size bytes, as JSON, and the text of a right answer to it.
type shape func(a author, size int) (input, answer string)

// The sizes of earlier turns.
const userTurn, assistantTurn = 300, 900

func message(role, text string) string { return `{"role":"` + role + `","content":"` + text + `"}` }

// room is what is left of size, after the overhead and what has been written.
func (a author) room(size int, written string) int { return size - a.overhead - len(written) }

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
	return `[{"role":"user","content":[{"type":"image_url","image_url":{"url":"data:image/jpeg;base64,` +
		base64.StdEncoding.EncodeToString(image) +
		`"}},{"type":"text","text":"` + a.turn(userTurn) + `"}]}]`, a.answer(a.answerSize)
}

const searchRules = `You are the assistant of a help desk. Use the documents that you are given, ` +
	`and say so if they do not cover the question. Do not make anything up. Keep a friendly tone.`

// documents returns numbered English passages, which are new in each request.
func (a author) documents(size int) string {
	const documentSize = 600
	a.language = a.english
	return fill(size, func(i int) string {
		return fmt.Sprintf(`\nDocument %d:\n%s\n`, i+1, a.prose(a.Answers, documentSize))
	})
}

// withDocuments is a search app's request: an English template around documents and the user's question.
func withDocuments(a author, size int) (input, answer string) {
	const before = `Use the context below to answer the question at the end.\n\n<context>`
	system := message("system", searchRules) + ","
	after := `</context>\n\nQuestion: ` + a.turn(userTurn/2) + `\nAnswer:`
	documents := a.documents(a.room(size, "["+system+message("user", before+after)+"]"))
	return "[" + system + message("user", before+documents+after) + "]", a.answer(a.answerSize)
}

// documentsInSystem is a search app's request whose system prompt is never the same twice.
func documentsInSystem(a author, size int) (input, answer string) {
	documents := a.documents(a.room(size-2*userTurn, searchRules))
	return a.ask(size, message("system", searchRules+`\n\n<context>`+documents+"</context>")+",")
}

func withCode(a author, size int) (input, answer string) {
	question := a.turn(userTurn) + `\n\n`
	question += a.code(a.room(size, "["+message("user", question)+"]"))
	half := a.answerSize / 2
	answer = a.answer(half) + `\n\n` + a.code(half) + `\n\n` + a.answer(half)
	return "[" + message("user", question) + "]", answer
}

func (a author) code(size int) string {
	a.verbatim = true
	functions := []string{
		`def total_#(orders):\n    \"\"\"Add up the orders that have been paid.\"\"\"\n` +
			`    return sum(o.price * o.count for o in orders if o.paid) + #\n\n`,
		`def load_#(path):\n    with open(path, encoding=\"utf-8\") as file:\n` +
			`        return [line.split(\";\") for line in file][:#]\n\n`,
		`class Cache#:\n    def get(self, key):\n        if key not in self.items:\n` +
			`            raise KeyError(f\"no entry for {key}\")\n        return self.items[key]\n\n`,
		`async def poll_#(client, url):\n    while (reply := await client.get(url)).status != 200:\n` +
			`        await asyncio.sleep(# / 1000)\n    return reply.json()\n\n`,
	}
	return "```python\\n" + fill(size, func(int) string { return a.sentence(functions) }) + "```"
}

// agentStep is a coding agent's request: a long system prompt and tools that never change, the user's wish, and many
// calls with their results. The answer is another call.
func agentStep(a author, size int) (input, answer string) {
	const (
		promptSize, toolsSize, descriptionSize, resultSize = 12 << 10, 16 << 10, 500, 2500

		tool = `{"type":"function","function":{"name":"tool_%d","description":"%s","parameters":{"type":"object",` +
			`"properties":{"path":{"type":"string","description":"The file to work on"},` +
			`"lines":{"type":"integer","description":"How many lines"}},"required":["path"]}}}`
		step = `,{"role":"assistant","content":null,"tool_calls":[{"id":"call_%[1]d","type":"function","function":` +
			`{"name":"tool_1","arguments":"{\"path\":\"src/part_%[1]d.py\"}"}}]},` +
			`{"role":"tool","tool_call_id":"call_%[1]d","content":"%[2]s"}`
	)
	app := author{language: a.english, random: rand.New(rand.NewPCG(1, 1))}
	system := message("system", "You are a coding agent. "+app.prose(app.Answers, promptSize))
	tools := fill(toolsSize, func(i int) string {
		return "," + fmt.Sprintf(tool, i, app.prose(app.Answers, descriptionSize))
	})
	before := "[" + system + "," + message("user", a.turn(userTurn))
	after := `],"tools":[` + tools[1:] + "]"
	steps := fill(a.room(size, before+after), func(i int) string { return fmt.Sprintf(step, i, a.code(resultSize)) })
	return before + steps + after, `{\"text\":\"` + a.answer(0) + `\"}`
}

// classification is a task that Glossa recognises, with an instruction in English.
func classification(a author, size int) (input, answer string) {
	const instruction = `Classify the message as \"urgent\" or \"routine\". Answer with the label only.\nMessage: `
	text := a.prose(a.User, a.room(size, "["+message("user", instruction)+"]"))
	return "[" + message("user", instruction+text) + "]", "routine"
}
