package loop

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	up "glossa/internal/testupstream"
	"glossa/internal/wire"
	"glossa/proxy/upstream"
)

// signing is a model that reasons unasked. Its reasoning says whether the prompt had a reminder.
func signing(api wire.API, gatewayField, unreminded string) play {
	return play{reply: func(w http.ResponseWriter, call up.Call) {
		signed, text := "unedited", unreminded
		if strings.Contains(call.Raw, "Deutsch") {
			signed, text = "edited", german
		}
		reasoning := `"reasoning":"` + signed + `",` + gatewayField
		switch {
		case api == wire.Messages:
			up.Turn{Reasoning: signed, Text: text}.Reply(w, call)
		case call.Get("stream").Bool():
			up.Steps(up.Role, up.Delta(reasoning), up.Text(text), up.Finish("stop"), up.Done)(w, call)
		default:
			const whole = `{"choices":[{"message":{%s,"content":%q},"finish_reason":"stop"}]}`
			up.JSON(http.StatusOK, fmt.Sprintf(whole, reasoning, text))(w, call)
		}
	}}
}

func TestTheClientNeverGetsReasoningThatIsSignedOverAnEdit(t *testing.T) {
	for field, api := range map[string]wire.API{
		"": wire.Messages,
		`"thinking_blocks":[{"type":"thinking"}]`:                wire.Chat,
		`"reasoning_details":[{"format":"anthropic-claude-v1"}]`: wire.Chat,
	} {
		for _, stream := range bothWays {
			reminded := visit{api: api, body: chat("Why is the sky blue during the day?", stream), firm: true}
			onBench(t, []upstream.Kind{upstream.Generic}, func(b *bench) {
				b.script = inTurn(agree, signing(api, field, goodEnd))
				for _, moves := range []string{"first unedited", "unedited"} {
					r := b.visit(reminded)
					equal(b, "an edited first attempt", r.reasoning+r.text, "unedited"+goodEnd)
					equal(b, "moves", r.moves(), moves)
				}
				b.script = inTurn(agree, signing(api, field, english))
				r := b.visit(ask(api, stream))
				equal(b, "a retry", r.reasoning+r.text, "unedited"+german)
			})
		}
	}
}

func TestAServerThatOnlyImitatesSignaturesKeepsItsEdits(t *testing.T) {
	onBench(t, []upstream.Kind{upstream.VLLM}, func(b *bench) {
		b.script = inTurn(agree, signing(wire.Messages, "", english))
		r := b.visit(visit{api: wire.Messages, body: chat("Why is the sky blue during the day?", true), firm: true})
		equal(b, "moves", r.moves(), "first")
	})
}
