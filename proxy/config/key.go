package config

import (
	"fmt"
	"strings"

	"glossa/internal/input"
)

// A Key says where a secret is, so that the settings never hold one.
type Key struct {
	Env  string `koanf:"key_env"`
	File string `koanf:"key_file"`
}

// read returns the secret, or "" if none is configured.
func (k Key) read(getenv func(string) string) (string, error) { return k.readAs("key", getenv) }

// readAs is read for settings whose names start with another word than "key".
func (k Key) readAs(word string, getenv func(string) string) (string, error) {
	var secret string
	switch {
	case k.Env != "" && k.File != "":
		return "", fmt.Errorf("%s_env: set this or %[1]s_file, not both", word)
	case k.Env != "":
		// The name is not quoted, in case the key itself was pasted there.
		secret = strings.TrimSpace(getenv(k.Env))
		if secret == "" {
			return "", fmt.Errorf("%s_env: the environment variable that it names is empty or not set", word)
		}
	case k.File != "":
		content, err := input.ReadFile(k.File, input.MaxSettings)
		if err != nil {
			return "", fmt.Errorf("%s_file: %w", word, err)
		}
		secret = strings.Trim(string(content), "\uFEFF \t\r\n")
		if secret == "" {
			return "", fmt.Errorf("%s_file: %s is empty", word, k.File)
		}
	}
	if strings.ContainsFunc(secret, func(r rune) bool { return r < ' ' || r > '~' }) {
		return "", fmt.Errorf("%s: it must be one line of ASCII", word)
	}
	return secret, nil
}
