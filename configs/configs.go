// Package configs holds the data that ships inside the binary.
package configs

import "embed"

// Files holds the default settings and the language packs.
//
//go:embed defaults.yaml demo.yaml languages policy-table.yaml
var Files embed.FS
