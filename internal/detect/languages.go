package detect

import (
	_ "embed"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
)

//go:embed languages.csv
var languageList string

// languageCount is the number of rows in languages.csv, and one for Unknown.
const languageCount = 77

// A profile is a row of languages.csv, whose head describes the columns.
type profile struct {
	tag, name               string
	script                  Script
	prior                   int64
	aliases, dialects       []string
	neighbours, inseparable []Language
	otherScript             Language
}

var languages = readLanguages()

func readLanguages() (all [languageCount]profile) {
	reader := csv.NewReader(strings.NewReader(languageList))
	reader.Comment = '#'
	rows, err := reader.ReadAll()
	if err != nil || len(rows) != languageCount { // the header stands in Unknown's place
		panic(fmt.Sprintf("detect: languages.csv has %d rows, and must have %d: %v", len(rows), languageCount, err))
	}
	byTag, byBase, scriptNamed := map[string]Language{}, map[string]Language{}, map[string]Script{}
	for l, row := range rows {
		byTag[row[0]] = Language(l)
	}
	for script := range scriptCount {
		scriptNamed[script.String()] = script
	}
	list := func(tags string) (listed []Language) {
		for tag := range strings.FieldsSeq(tags) {
			listed = append(listed, byTag[tag])
		}
		return listed
	}
	all[Unknown] = profile{tag: "und", name: "Unknown"}
	for l := Unknown + 1; l < languageCount; l++ {
		row := rows[l]
		prior, _ := strconv.ParseInt(row[3], 10, 64) // an empty cell is 0
		all[l] = profile{
			tag: row[0], name: row[1], script: scriptNamed[row[2]], prior: prior,
			aliases: strings.Fields(row[4]), dialects: strings.Fields(row[5]),
			neighbours: list(row[6]), inseparable: list(row[7]),
		}
		base, _, _ := strings.Cut(row[0], "-")
		if other := byBase[base]; other != Unknown {
			all[l].otherScript, all[other].otherScript = other, l
		}
		byBase[base] = l
	}
	return all
}
