package config

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

func (b *builder) clients() error {
	for i, client := range b.Clients {
		caller, err := b.caller(client)
		if err != nil {
			return fmt.Errorf("clients[%d].%w", i, err)
		}
		if other := slices.IndexFunc(b.Callers, func(c Caller) bool { return c.Key == caller.Key }); other >= 0 {
			return fmt.Errorf("clients[%d]: it has the same key as clients[%d]; give each client its own", i, other)
		}
		b.Callers = append(b.Callers, caller)
	}
	return nil
}

func (b *builder) caller(client Client) (caller Caller, err error) {
	caller.Name = client.Name
	caller.Key, err = client.read(b.getenv)
	if err != nil {
		return caller, err
	}
	if caller.Key == "" {
		return caller, errors.New("key_env: a client needs a key; set this or key_file")
	}
	if client.Policy != "" {
		caller.Set, err = b.ParseSet(client.Policy)
		if err != nil {
			return caller, fmt.Errorf("policy: %w", err)
		}
	}
	caller.Choice, err = fixedLanguage(client.Language)
	return caller, err
}

func (b *builder) certificate() error {
	if b.TLS.Cert == "" && b.TLS.Key == "" {
		return nil
	}
	if b.TLS.Cert == "" || b.TLS.Key == "" {
		return errors.New("tls: set both cert_file and key_file")
	}
	certificate, err := tls.LoadX509KeyPair(b.TLS.Cert, b.TLS.Key)
	if err != nil {
		return fmt.Errorf("tls: %w", err)
	}
	b.Certificate = &certificate
	return nil
}

func (b *builder) checkOrigins() error {
	for i, origin := range b.CORS.Origins {
		origin = strings.ToLower(strings.TrimSuffix(origin, "/"))
		u, err := url.Parse(origin)
		exact := err == nil && u.Host != "" && origin == u.Scheme+"://"+u.Host && !strings.Contains(origin, "*")
		if !exact && origin != "*" {
			return fmt.Errorf("cors.origins: %q is not an origin; write it like https://app.example.com, or *", origin)
		}
		if origin == "*" && b.HoldsKey() && len(b.Callers) == 0 {
			return errors.New("cors.origins: with *, any web page could spend the upstream's key; " +
				"name the origins, or set client keys")
		}
		b.CORS.Origins[i] = origin
	}
	return nil
}

func (b *builder) checkExposure() error {
	host, _, _ := net.SplitHostPort(b.Listen)
	if b.HoldsKey() && len(b.Callers) == 0 && !IsLoopback(host) {
		return fmt.Errorf("listen: anyone who can reach %s could spend the upstream's key; "+
			"set client keys (clients, or %s), or listen on 127.0.0.1",
			b.Listen, clientKeyVariable)
	}
	return nil
}

// IsLoopback reports whether a host name or address can only mean this machine.
func IsLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || (err == nil && address.IsLoopback())
}
