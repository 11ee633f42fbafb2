package review

// exportVersion is that of the exported lines' format.
const exportVersion = 1

// A Line is a case as it is exported. Its request and its response, which has the flagged answer,
// are in the shape of a chat completion, so that "glossa audit" reads it as logged traffic.
type Line struct {
	Version int `json:"version"`
	Finding
	Request struct {
		Model    string    `json:"model"`
		Messages []Message `json:"messages"`
	} `json:"request"`
	Response struct {
		Choices []choice `json:"choices"`
	} `json:"response"`
	Omitted  int      `json:"omitted_turns,omitempty"`
	Evidence string   `json:"evidence,omitempty"`
	Answers  []Answer `json:"answers"`
}

type choice struct {
	Message Message `json:"message"`
}

// Line returns the case for export.
func (c *Case) Line() Line {
	line := Line{
		Version: exportVersion, Finding: c.Finding, Omitted: c.Omitted, Evidence: c.Evidence, Answers: c.Answers,
	}
	line.Request.Model, line.Request.Messages = c.Model, c.Messages
	line.Response.Choices = []choice{{Message{"assistant", c.Flagged().Text}}}
	return line
}
