package logs

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// maxAncestors bounds the turns that are followed back from an answer. Without it a chat would cost its square.
const maxAncestors = 200

// foldedBlock matches what Open WebUI writes into an answer to show reasoning and tool calls.
var foldedBlock = regexp.MustCompile(`(?s)<details\s+type="[^"]*"[^>]*>.*?</details>\s*`)

// A chatTurn is a message of an Open WebUI chat. Answers that were made again are branches of one tree.
type chatTurn struct {
	id, parent string
	fields     object
	// message is the turn as it would be sent to a model.
	message value
}

// readChat gives an exchange for each answer of a chat, on every branch.
func (r *reader) readChat(entry object) {
	chat := entry
	if entry.has("chat") {
		chat = entry.get("chat").decoded().object()
	}
	turns, byID := chatTurns(chat)
	if len(turns) == 0 {
		r.skip(r.place, ErrNoGeneration)
	}
	system := append(chat.get("params").object(), chat...).get("system")
	for _, turn := range turns {
		if turn.fields.get("role").text() != "assistant" || r.stopped {
			continue
		}
		messages := ancestors(turn, byID)
		if system.isString() {
			messages = slices.Insert(messages, 0, messageOf("system", system))
		}
		request := turn.fields.only("model").with("messages", arrayOf(messages...))
		c := call{request: request.json(), response: turn.message}
		if turn.fields.get("error") != nil {
			c.err = ErrFailed
		}
		r.emit(OpenWebUI, c)
	}
}

// chatTurns reads the tree, or else the plain list that early versions kept.
func chatTurns(chat object) (turns []*chatTurn, byID map[string]*chatTurn) {
	byID = map[string]*chatTurn{}
	for _, m := range chat.get("history").object().get("messages").object() {
		fields := m.value.object()
		turns = append(turns, &chatTurn{id: m.key, parent: fields.get("parentId").text(), fields: fields})
	}
	if turns == nil {
		for i, message := range chat.get("messages").array() {
			turns = append(turns, &chatTurn{id: strconv.Itoa(i), parent: strconv.Itoa(i - 1), fields: message.object()})
		}
	}
	for _, turn := range turns {
		turn.message = messageOf(turn.fields.get("role").text(), chatContent(turn.fields))
		byID[turn.id] = turn
	}
	return turns, byID
}

func ancestors(turn *chatTurn, byID map[string]*chatTurn) (messages []value) {
	for turn = byID[turn.parent]; turn != nil && len(messages) < maxAncestors; turn = byID[turn.parent] {
		messages = append(messages, turn.message)
	}
	slices.Reverse(messages)
	return messages
}

// chatContent returns a message's text and images. Newer versions may keep an answer only as a list of "output".
func chatContent(fields object) value {
	content := fields.get("content")
	if content.isArray() {
		return content
	}
	text := content.text()
	if strings.Contains(text, "<details") {
		text = foldedBlock.ReplaceAllString(text, "")
	}
	if output := fields.get("output"); text == "" && output.isArray() {
		answer, _ := ReadAnswer(object{{"object", quoted("response")}, {"output", output}}.json())
		text = cmp.Or(answer.Texts...)
	}
	var images []value
	for _, file := range fields.get("files").array() {
		attached := file.object()
		if attached.get("type").text() == "image" && fields.get("role").text() == "user" {
			image := object{{"type", quoted("image_url")}, {"image_url", attached.only("url").json()}}
			images = append(images, image.json())
		}
	}
	if images == nil {
		return quoted(text)
	}
	return arrayOf(append(images, object{{"type", quoted("text")}, {"text", quoted(text)}}.json())...)
}
