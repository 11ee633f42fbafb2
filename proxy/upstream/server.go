// Package upstream calls model servers and translators, and knows how they differ.
package upstream

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/url"
	"strings"
	"sync/atomic"

	"golang.org/x/net/http/httpproxy"
)

// A Server is an HTTP service at a base URL. It is safe for concurrent use.
type Server struct {
	// Dial opens a connection. It may be replaced before any call.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)

	host    string // for the Host header
	address string
	tls     *tls.Config // nil for plain HTTP
	base
	// authorization is the header value that Glossa holds for this server, or empty.
	authorization string
	// secrets are its credentials, in each spelling that a response may quote them in.
	secrets []string
	// proxy is the HTTP proxy to tunnel through, or nil.
	proxy *url.URL
	conns idleConns
	// open counts the calls in progress.
	open atomic.Int64
}

// NewServer returns the server at a base URL. key may be empty.
// Errors never quote the URL, since it can hold a password or key.
func NewServer(baseURL, key string) (*Server, error) {
	u, err := url.Parse(strings.TrimSpace(baseURL))
	if err != nil || u.Hostname() == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return nil, errors.New("not an http or https URL; write it like http://127.0.0.1:8000/v1")
	}
	s := &Server{host: u.Host, base: newBase(u)}
	s.Dial = new(net.Dialer).DialContext
	port := "80"
	if u.Scheme == "https" {
		port = "443"
		s.tls = &tls.Config{ServerName: u.Hostname(), ClientSessionCache: tls.NewLRUClientSessionCache(0)}
	}
	s.address = net.JoinHostPort(strings.ToLower(u.Hostname()), cmp.Or(u.Port(), port))
	s.holdCredentials(u, key)
	return s, s.UseProxy(httpproxy.FromEnvironment())
}

func (s *Server) holdCredentials(u *url.URL, key string) {
	if u.User != nil {
		password, _ := u.User.Password()
		token := basicToken(u.User)
		s.authorization = "Basic " + token
		s.secrets = append(s.secrets, token, cmp.Or(password, u.User.Username()))
	}
	if key != "" {
		s.authorization = "Bearer " + key
		s.secrets = append(s.secrets, key)
	}
	for name, values := range u.Query() {
		if name != apiVersion { // anything else in the query may be a key
			s.secrets = append(s.secrets, values...)
		}
	}
	s.secrets = withEscapes(s.secrets)
}

// Trust makes TLS accept certificates from the authorities in pem, beside the system's. It must come before any call.
func (s *Server) Trust(pem []byte) error {
	if s.tls == nil {
		return errors.New("the URL is not https")
	}
	roots, err := x509.SystemCertPool()
	if err != nil {
		roots = x509.NewCertPool()
	}
	if !roots.AppendCertsFromPEM(pem) {
		return errors.New("it holds no certificate in PEM form")
	}
	s.tls.RootCAs = roots
	return nil
}

// HoldsKey reports whether calls carry a credential of Glossa's own.
func (s *Server) HoldsKey() bool { return len(s.secrets) > 0 }

// SameOrigin reports whether a client's key for s may also be shown to other.
func (s *Server) SameOrigin(other *Server) bool {
	return s.address == other.address && (s.tls == nil) == (other.tls == nil)
}

// Address returns the host and port, which are safe to log.
func (s *Server) Address() string { return s.address }

// Close closes idle connections, and makes those in use close when they are done.
func (s *Server) Close() { s.conns.close() }
