package record

// An Assignment is a request's place in an experiment. It is zero for a request that is in none.
type Assignment struct {
	Experiment string
	// Digest stands for the experiment's whole definition, so that records made under two
	// definitions never mix, even if both ran under one id while the store was away.
	Digest string
	// Arm is the arm's name, and Index its place in the experiment's list.
	Arm   string
	Index int
	// Unit is a hash of the unit, which differs from one experiment to the next.
	Unit   uint64
	Source UnitSource
}

// A UnitSource says what named the unit.
type UnitSource string

// The sources of a unit, in the order in which they are tried.
const (
	FromHeader           UnitSource = "header"
	FromSafetyIdentifier UnitSource = "safety_identifier"
	FromUser             UnitSource = "user"
	FromConversation     UnitSource = "conversation"
)
