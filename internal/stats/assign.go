package stats

import (
	"crypto/sha256"
	"encoding/binary"
)

// Uniform maps a unit to [0, 1): the top 53 bits of SHA-256(tag, NUL, experiment, NUL, unit).
// Every replica gets the same number with no shared state, and different tags give independent numbers.
func Uniform(tag, experiment, unit string) float64 {
	text := make([]byte, 0, 256) // ordinary names fit, and then nothing is allocated
	text = append(append(text, tag...), 0)
	text = append(append(text, experiment...), 0)
	digest := sha256.Sum256(append(text, unit...))
	return float64(binary.BigEndian.Uint64(digest[:])>>11) / (1 << 53)
}

// Enrolled reports whether the unit is in the experiment's share of traffic, from 0 to 1.
// Raising the share removes nobody and changes nobody's arm.
func Enrolled(experiment, unit string, share float64) bool {
	return Uniform("enrol", experiment, unit) < share
}

// Arm returns the index of the unit's arm. Weights are relative; none may be negative and one must be positive.
func Arm(experiment, unit string, weights []float64) int {
	point := Uniform("arm", experiment, unit) * sum(weights)
	arm, cumulative := 0, 0.0
	for i, weight := range weights {
		if weight > 0 && cumulative <= point {
			arm = i
		}
		cumulative += weight
	}
	return arm
}
