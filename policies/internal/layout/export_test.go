package layout

// Cut lays out a text as if it were a user's turn.
func Cut(text string) Text { return cut(text, turnEdge) }
