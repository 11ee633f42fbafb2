package upstream

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

const (
	redacted = "[redacted]"
	// A secret shorter than shortestKey would match ordinary words, and is never hidden. One shorter than
	// shortestRandomKey may be a placeholder such as "ollama", which an answer can hold, and is hidden only in errors.
	shortestKey, shortestRandomKey = 6, 16
)

var (
	escapable = regexp.MustCompile(`[+&<>='/]`)
	// errorKey matches a member of that name which is not null, or an event of that type.
	errorKey = regexp.MustCompile(`"error"\s*(:\s*["{]|[,}])`)
)

// withEscapes adds the spellings that the secrets have in JSON and in URLs.
func withEscapes(secrets []string) (all []string) {
	for _, secret := range secrets {
		all = append(all, secret, strings.ReplaceAll(secret, "/", `\/`), url.QueryEscape(secret))
		for _, format := range []string{`\u%04x`, `\u%04X`} {
			escape := func(mark string) string { return fmt.Sprintf(format, mark[0]) }
			escaped := escapable.ReplaceAllStringFunc(secret, escape)
			all = append(all, escaped, strings.ReplaceAll(escaped, fmt.Sprintf(format, '/'), "/"))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// Redact hides Glossa's credentials in text from the server, whose errors may quote them.
func (s *Server) Redact(text string) string {
	for _, secret := range s.secrets {
		if len(secret) >= shortestKey {
			text = strings.ReplaceAll(text, secret, redacted)
		}
	}
	return text
}

// redact hides Glossa's credentials in the response's header, and in its body as that is read.
func (r *Response) redact() {
	if !r.server.HoldsKey() {
		return
	}
	failed := r.Status >= http.StatusBadRequest
	for i, field := range r.Header {
		for _, secret := range r.server.secrets {
			if (failed || len(secret) >= shortestRandomKey) && strings.Contains(field.Value, secret) {
				r.Header[i].Value = r.server.Redact(field.Value)
			}
		}
	}
	r.body = &redactor{source: r.body, secrets: r.server.secrets, failed: failed}
}

// A redactor overwrites secrets with as many other bytes, so that an announced length holds.
type redactor struct {
	source  io.Reader
	secrets []string
	// failed is set once the body is known to report an error.
	failed bool
	// buffer[:ready] may go. The rest could be the start of a secret.
	buffer []byte
	ready  int
	err    error
}

func (r *redactor) Read(p []byte) (int, error) {
	for r.ready == 0 && r.err == nil {
		r.fill(p)
	}
	n := copy(p, r.buffer[:r.ready])
	r.buffer = r.buffer[:copy(r.buffer, r.buffer[n:])]
	r.ready -= n
	if r.ready > 0 {
		return n, nil
	}
	return n, r.err
}

func (r *redactor) fill(scratch []byte) {
	var n int
	n, r.err = r.source.Read(scratch)
	r.buffer = append(r.buffer, scratch[:n]...)
	r.ready = len(r.buffer)
	for _, secret := range r.secrets {
		if len(secret) >= shortestKey {
			r.hide([]byte(secret))
		}
	}
}

func (r *redactor) hide(secret []byte) {
	for at := bytes.Index(r.buffer, secret); at >= 0; {
		r.failed = r.failed || errorKey.Match(r.buffer)
		if !r.failed && len(secret) < shortestRandomKey {
			break
		}
		copy(r.buffer[at:], (redacted + strings.Repeat("*", len(secret)))[:len(secret)])
		next := bytes.Index(r.buffer[at+len(secret):], secret)
		if next < 0 {
			break
		}
		at += len(secret) + next
	}
	for at := max(0, len(r.buffer)-len(secret)+1); at < r.ready && r.err == nil; at++ {
		if r.buffer[at] == secret[0] && bytes.HasPrefix(secret, r.buffer[at:]) {
			r.ready = at
		}
	}
}
