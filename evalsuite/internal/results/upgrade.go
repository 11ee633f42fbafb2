package results

import (
	"encoding/json"

	"glossa/evalsuite/internal/suite"
)

// upgrade brings results of version 1 to the current one. That version kept one list, "worst",
// of the default set's cases, which belongs to that set's verdict.
func (r *Results) upgrade(content []byte) error {
	var old struct {
		Worst []struct {
			Case
			Bypass, Default Shown
		}
	}
	if err := json.Unmarshal(content, &old); err != nil {
		return err
	}
	var worse []Case
	for _, c := range old.Worst {
		c.Base, c.With = c.Bypass, c.Default
		c.Base.Set, c.With.Set = suite.Bypass, suite.Default
		worse = append(worse, c.Case)
	}
	for i := range r.Verdicts {
		if r.Verdicts[i].Policy == suite.Default {
			r.Verdicts[i].Worse = worse
		}
	}
	r.Version = Version
	return nil
}
