package record

import (
	"net/http"
	"slices"

	"glossa/policies"
)

// Abandoned reports whether the client left before the end.
func (r *Record) Abandoned() bool { return r.Failure == "client_gone" }

// Errored reports whether the client got an error, or an answer that broke off.
func (r *Record) Errored() bool {
	return (r.Status >= http.StatusBadRequest || r.Failure != "") && !r.Abandoned()
}

// Flagged reports whether any attempt was found at fault, even one that a second opinion let pass.
func (r *Record) Flagged() bool {
	return slices.ContainsFunc(r.Attempts, func(a Attempt) bool { return a.Fault != "" })
}

// LastUsed returns the attempt that the client's answer ends with, or the zero one.
func (r *Record) LastUsed() Attempt {
	for _, attempt := range slices.Backward(r.Attempts) {
		if attempt.Used {
			return attempt
		}
	}
	return Attempt{}
}

// WrongLanguage reports whether the judge found fault with the attempt's language, whatever its verdict became.
func (a Attempt) WrongLanguage() bool { return a.Fault != "" && a.Fault != policies.BrokenForm }

// Refused reports whether Glossa gave an error of its own before the request had a policy set.
func (r *Record) Refused() bool { return r.Set == "" && r.Failure != "" && !r.Abandoned() }
