package detect

import (
	_ "embed"

	"glossa/internal/detect/layout"
)

//go:generate go run ./gen -o table.bin

// table is never written, so its pages are read from the executable as they are needed.
//
//go:embed table.bin
var table []byte

var models, _ = layout.Models()

func classes() *layout.Classes { return (*layout.Classes)(table) }

func hasModel(s Script) bool { return s-Latin <= Devanagari-Latin }

func modelOf(s Script) *layout.Model { return &models[s-Latin] }
