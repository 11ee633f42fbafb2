package config

import (
	"errors"
	"fmt"
	"os"
	"strings"
)

// A Key says where a secret is, so that the settings never hold one.
type Key struct {
	Env  string `koanf:"key_env"`
	File string `koanf:"key_file"`
}

// read returns the secret, or "" if none is configured.
func (k Key) read(getenv func(string) string) (string, error) {
	var secret string
	switch {
	case k.Env != "" && k.File != "":
		return "", errors.New("key_env: set this or key_file, not both")
	case k.Env != "":
		// The name is not quoted, in case the key itself was pasted there.
		if secret = strings.TrimSpace(getenv(k.Env)); secret == "" {
			return "", errors.New("key_env: the environment variable that it names is empty or not set")
		}
	case k.File != "":
		content, err := os.ReadFile(k.File)
		if err != nil {
			return "", fmt.Errorf("key_file: %w", err)
		}
		if secret = strings.Trim(string(content), "\uFEFF \t\r\n"); secret == "" {
			return "", fmt.Errorf("key_file: %s is empty", k.File)
		}
	}
	if strings.ContainsFunc(secret, func(r rune) bool { return r < ' ' || r > '~' }) {
		return "", errors.New("key: it must be one line of ASCII")
	}
	return secret, nil
}
