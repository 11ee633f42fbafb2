package upstream

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"

	"golang.org/x/net/http/httpproxy"
)

// errTunnel marks a proxy's refusal, whose words are ours and safe to show.
var errTunnel = errors.New("the proxy in HTTPS_PROXY did not open a tunnel")

// UseProxy makes an https server's calls follow HTTPS_PROXY and NO_PROXY, as given in settings.
// A new server follows the environment's. It must come before any call.
func (s *Server) UseProxy(settings *httpproxy.Config) (err error) {
	if s.tls == nil {
		return nil
	}
	s.proxy, err = settings.ProxyFunc()(&url.URL{Scheme: "https", Host: s.address})
	if err != nil || (s.proxy != nil && s.proxy.Scheme != "http" && s.proxy.Scheme != "https") {
		return errors.New("HTTPS_PROXY is not an http or https URL")
	}
	return nil
}

// connect returns a connection that reaches the server, without its TLS.
func (s *Server) connect(ctx context.Context) (*conn, error) {
	address := s.address
	if s.proxy != nil {
		address = net.JoinHostPort(s.proxy.Hostname(), cmp.Or(s.proxy.Port(), s.proxy.Scheme))
	}
	tcp, err := s.Dial(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	c := newConn(tcp)
	if s.proxy == nil {
		return c, nil
	}
	if s.proxy.Scheme == "https" {
		c.Conn = tls.Client(c.Conn, &tls.Config{ServerName: s.proxy.Hostname(), RootCAs: s.tls.RootCAs})
	}
	defer context.AfterFunc(ctx, c.close)()
	if err := s.tunnel(c); err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

func (s *Server) tunnel(c *conn) error {
	request := &http.Request{
		Method: http.MethodConnect, URL: &url.URL{Opaque: s.address}, Host: s.address, Header: http.Header{},
	}
	if user := s.proxy.User; user != nil {
		request.Header.Set("Proxy-Authorization", "Basic "+basicToken(user))
	}
	if request.Write(c) != nil {
		return errTunnel
	}
	// The client speaks first in TLS, so this reader cannot take any of the server's bytes.
	response, err := http.ReadResponse(bufio.NewReader(c), request) //nolint:bodyclose // its body is the tunnel
	if err != nil {
		return errTunnel
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%w: status %d", errTunnel, response.StatusCode)
	}
	return nil
}

func basicToken(user *url.Userinfo) string {
	password, _ := user.Password()
	return base64.StdEncoding.EncodeToString([]byte(user.Username() + ":" + password))
}
