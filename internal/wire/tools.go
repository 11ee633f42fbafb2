package wire

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// clientTools are the types of tool that the client runs, and datedClientTools are Anthropic's, which end in a date.
// The server is taken to run a tool of any other type.
var (
	clientTools = []string{
		"", "function", "custom", "namespace", "local_shell", "apply_patch", "computer", "computer_use_preview",
	}
	datedClientTools = []string{"bash_", "text_editor_", "memory_", "computer_", "wait_"}
)

// A toolOffer is what a request says about tools, in fields that may come in any order.
type toolOffer struct {
	// count is the number of tools, and functions that of those whose arguments follow a schema.
	count, functions int
	// required is set if the model must call one, and named if the request says which function.
	required, named bool
}

// leavesOneFunction reports whether the model can only answer by calling a certain function.
func (o toolOffer) leavesOneFunction() bool {
	return o.named || (o.required && o.count == 1 && o.functions == 1)
}

func (r *Request) readTool(c *cursor) {
	var kind string
	var local bool // some types can run on either side
	c.object(func(key string) {
		switch key {
		case "type":
			kind = c.string()
		case "environment":
			local = readType(c) == "local"
		case "execution":
			local = c.string() == "client"
		default:
			c.raw()
		}
	})
	dated := slices.ContainsFunc(datedClientTools, func(family string) bool { return strings.HasPrefix(kind, family) })
	runByClient := local || dated || slices.Contains(clientTools, kind)
	r.Tools = true
	r.SideEffects = r.SideEffects || !runByClient
	r.offer.count++
	if kind == "" || kind == "function" || (kind == "custom" && r.API == Messages) {
		r.offer.functions++
	}
}

// readToolChoice reads tool_choice in each API's spelling, or the older function_call.
func (r *Request) readToolChoice(c *cursor) {
	choice := gjson.Parse(view(c.raw()))
	switch cmp.Or(choice.Str, choice.Get("type").Str) {
	case "auto", "none":
	case "required", "any":
		r.offer.required = true
	case "function", "tool", "":
		r.offer.named = choice.Get("name").Exists() || choice.Get("function.name").Exists()
	case "allowed_tools":
		if nested := choice.Get("allowed_tools"); nested.Exists() {
			choice = nested
		}
		r.offer.required = choice.Get("mode").Str == "required"
		r.offer.named = r.offer.required && choice.Get("tools.#").Int() == 1 &&
			choice.Get("tools.0.type").Str == "function"
	default:
		r.offer.required = true
	}
}

// settleTools notes what a forced call means for the answer. Servers enforce one with a grammar.
func (r *Request) settleTools() {
	r.AnswersByTool = r.offer.leavesOneFunction()
	r.JSON = r.JSON || r.AnswersByTool
	r.Constrained = r.Constrained || r.AnswersByTool || r.offer.required
}

// A Call is what a delta adds to an answer's tool calls.
type Call struct {
	// Made is set if it adds anything.
	Made bool
	// names has a line for each call that begins in the delta.
	names string
	// Arguments is the next piece of the last call's arguments, which are JSON.
	Arguments string
}

// Tools returns the name of the tool for each call that begins in the delta.
func (c Call) Tools() []string { return strings.Fields(c.names) }

// add takes in a call, or a piece of one, which has no name unless it is the first.
func (c *Call) add(name string, arguments gjson.Result) {
	c.Made = true
	if name != "" && len(c.names) < maxParts {
		c.names += name + "\n"
	}
	c.Arguments = arguments.Str
	if arguments.IsObject() {
		c.Arguments = arguments.Raw
	}
}

// readCalls reads a chat's tool_calls, or its function_call.
func (c *Call) readCalls(data []byte) {
	calls := gjson.Parse(view(data))
	if calls.IsObject() {
		c.add(calls.Get("name").Str, calls.Get("arguments"))
		return
	}
	for _, call := range calls.Array() {
		c.add(cmp.Or(call.Get("function.name").Str, call.Get("custom.name").Str), call.Get("function.arguments"))
	}
}

// readItem reads an output item of the Responses API. It reports false if that is no call of a client's tool.
func (c *Call) readItem(item gjson.Result) bool {
	kind := item.Get("type").Str
	tool, isCall := strings.CutSuffix(kind, "_call")
	runByClient := slices.Contains(clientTools, tool) || tool == "custom_tool" || tool == "shell"
	if !isCall || !runByClient {
		return false
	}
	c.add(cmp.Or(item.Get("name").Str, kind), item.Get("arguments"))
	return true
}
