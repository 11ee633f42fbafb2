package policies

import (
	"fmt"
	"strings"

	"glossa/internal/detect"
)

// anyLanguage is how settings, headers and records spell detect.Unknown.
const anyLanguage = "any"

// ParseLanguage reads a language as settings and headers give it.
func ParseLanguage(tag string) (detect.Language, error) {
	if strings.EqualFold(tag, anyLanguage) {
		return detect.Unknown, nil
	}
	if language, ok := detect.Parse(tag); ok {
		return language, nil
	}
	return detect.Unknown, fmt.Errorf("%.40q is not a supported language; "+
		"use a BCP 47 tag such as de or zh-Hant, or any", tag)
}

// FormatLanguage is the inverse of ParseLanguage.
func FormatLanguage(language detect.Language) string {
	if language == detect.Unknown {
		return anyLanguage
	}
	return language.String()
}
