package wire

import (
	"slices"
	"strings"
)

// readField reads the parameters, which mean the same in every API that has them.
func (r *Request) readField(c *cursor, key string) {
	read := r.readOwnField(c, key) || r.readToolField(c, key) ||
		r.readThinkingField(c, key) || r.readFormatField(c, key)
	if read {
		return
	}
	switch key {
	case "model":
		r.Model = c.string()
	case "safety_identifier":
		r.SafetyIdentifier = c.string()
	case "user":
		r.User = c.string()
	case "stream":
		r.Stream = c.present()
	case "n":
		r.Choices = max(1, c.int())
	case "max_tokens", "max_completion_tokens", "max_output_tokens", "n_predict":
		r.readLimit(key, c.int())
	case "logprobs", "top_logprobs":
		r.Logprobs = c.present() || r.Logprobs
	case "rid", "request_id":
		r.named = c.present() || r.named
	case "temperature":
		r.Temperature = c.float()
	default:
		c.raw()
	}
}

// readToolField is readOwnField for the fields that offer tools, or have the server do more than write.
func (r *Request) readToolField(c *cursor, key string) bool {
	switch key {
	case "tools":
		start := c.end
		c.array(func() { r.readTool(c) })
		r.Schemas = append(r.Schemas, view(c.since(start)))
	case "tool_choice", "function_call":
		r.readToolChoice(c)
	case "functions":
		r.Tools = c.present() || r.Tools
	case "web_search_options", "audio", "search_parameters", "mcp_servers", "plugins", "container":
		r.SideEffects = view(c.raw()) != "null" || r.SideEffects
	case "modalities":
		c.array(func() { r.SideEffects = c.string() != "text" || r.SideEffects })
	default:
		return false
	}
	return true
}

// readThinkingField is readOwnField for the fields that steer the model's reasoning.
func (r *Request) readThinkingField(c *cursor, key string) bool {
	switch key {
	case "reasoning":
		c.object(func(key string) { r.readReasoningOption(c, key) })
	case "include_reasoning":
		r.HidesThinking = view(c.raw()) == "false"
		r.ThinkingOff = r.ThinkingOff || r.HidesThinking
		r.SetsThinking = r.SetsThinking || r.HidesThinking
	case "enable_thinking":
		r.readThinkingSwitch(c)
	case "thinking":
		kind := readType(c)
		r.SetsThinking = kind != "" || r.SetsThinking
		r.ThinkingOff = kind == "disabled" || r.ThinkingOff
		r.Signed = r.API == Messages && kind != "" && kind != "disabled" || r.Signed
	case "reasoning_effort":
		effort := c.string()
		r.ThinkingOff = effort == "none" || r.ThinkingOff
		r.SetsThinking = effort != "" || r.SetsThinking
	case "chat_template_kwargs":
		c.object(func(key string) {
			if key == "enable_thinking" || key == "thinking" {
				r.readThinkingSwitch(c)
			} else {
				c.raw()
			}
		})
	default:
		return false
	}
	return true
}

func (r *Request) readThinkingSwitch(c *cursor) {
	value := view(c.raw())
	r.ThinkingOff = r.ThinkingOff || value == "false"
	r.SetsThinking = r.SetsThinking || value == "true"
}

// readReasoningOption reads a member of "reasoning", which OpenAI and OpenRouter turn off in different ways.
func (r *Request) readReasoningOption(c *cursor, key string) {
	value := view(c.raw())
	off := (key == "effort" && value == `"none"`) || (key == "enabled" && value == "false")
	r.SetsThinking = true
	r.ThinkingOff = r.ThinkingOff || off
}

// readFormatField is readOwnField for the fields that constrain the answer's form.
func (r *Request) readFormatField(c *cursor, key string) bool {
	switch key {
	case "response_format", "output_format":
		r.readFormat(c)
	case "text", "output_config":
		c.object(func(key string) {
			if key == "format" {
				r.readFormat(c)
			} else {
				c.raw()
			}
		})
	case "json_schema", "guided_json":
		start := c.end
		if c.present() {
			r.Schemas = append(r.Schemas, view(c.since(start)))
			r.JSON, r.Constrained, r.FixesValues = true, true, true
		}
	case "grammar", "regex", "ebnf", "structured_outputs", "guided_regex", "guided_choice", "guided_grammar":
		if c.present() {
			r.Constrained, r.FixesValues = true, true
		}
	default:
		return false
	}
	return true
}

func (r *Request) readFormat(c *cursor) {
	start := c.end
	if kind := readType(c); kind != "" && kind != "text" {
		r.demandJSON(view(c.since(start)))
	}
}

// demandJSON notes a format that the answer must have.
func (r *Request) demandJSON(format string) {
	r.Schemas = append(r.Schemas, format)
	r.JSON, r.Constrained = true, true
	r.FixesValues = r.FixesValues || slices.ContainsFunc([]string{`"enum"`, `"const"`, `"pattern"`},
		func(keyword string) bool { return strings.Contains(format, keyword) })
}

func (r *Request) readLimit(key string, limit int) {
	if limit <= 0 {
		return
	}
	r.limitKeys = append(r.limitKeys, key)
	if r.MaxTokens == 0 || limit < r.MaxTokens {
		r.MaxTokens = limit
	}
}

func readType(c *cursor) (kind string) {
	c.object(func(key string) {
		value := c.raw()
		if key == "type" {
			kind = Unquote(value)
		}
	})
	return kind
}
