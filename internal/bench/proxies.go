package bench

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"

	"glossa/internal/child"
)

// nginxConfig takes a folder, the upstream's address and its own. It runs as one process,
// which is one worker without the idle master.
const nginxConfig = `daemon off; master_process off; pid %[1]s/nginx.pid; error_log stderr;
events { worker_connections 1024; }
http {
	access_log off; keepalive_requests 1000000; client_body_buffer_size 128k;
	client_body_temp_path %[1]s/body; proxy_temp_path %[1]s/proxy;
	fastcgi_temp_path %[1]s/fastcgi; uwsgi_temp_path %[1]s/uwsgi; scgi_temp_path %[1]s/scgi;
	upstream model { server %[2]s; keepalive 64; keepalive_requests 1000000; }
	server {
		listen %[3]s;
		location / { proxy_pass http://model; proxy_http_version 1.1; proxy_set_header Connection ""; proxy_buffering off; }
	}
}
`

// A proxy is a running process under measurement.
type proxy struct {
	name    string
	process *child.Process
	client  *fasthttp.HostClient
	// judged counts the answers that were expected in their own language, and passed.
	answered, judged atomic.Int64
}

// A launcher starts a proxy before the mock, and returns once it forwards requests.
type launcher func(context.Context) (*proxy, error)

func (s *session) nginx(ctx context.Context) (*proxy, error) {
	binary, err := exec.LookPath("nginx")
	if err != nil {
		if binary, err = exec.LookPath("/usr/sbin/nginx"); err != nil {
			return nil, fmt.Errorf("install nginx (Debian's nginx-light): %w", err)
		}
	}
	addresses, err := child.FreeAddresses(1)
	if err != nil {
		return nil, err
	}
	config := filepath.Join(s.dir, "nginx.conf")
	if err := os.WriteFile(config, fmt.Appendf(nil, nginxConfig, s.dir, s.upstream.address(), addresses[0]), 0o600); err != nil {
		return nil, err
	}
	return s.launch(ctx, "nginx", addresses[0], nil, binary, "-e", "stderr", "-c", config)
}

func (s *session) glossa(policy string) launcher {
	return func(ctx context.Context) (*proxy, error) {
		addresses, err := child.FreeAddresses(2)
		if err != nil {
			return nil, err
		}
		return s.launch(ctx, "glossa-"+policy, addresses[0], []string{"GLOSSA_POLICY=" + policy},
			s.binary(), "serve", "--upstream", "http://"+s.upstream.address(), "--listen", addresses[0], "--admin-listen", addresses[1])
	}
}

func (s *session) launch(ctx context.Context, name, address string, env []string, command ...string) (*proxy, error) {
	process, err := child.Start(filepath.Join(s.dir, name+".log"), env, slices.Concat(s.pin, command)...)
	if err != nil {
		return nil, err
	}
	p := &proxy{name: name, process: process, client: &fasthttp.HostClient{Addr: address}}
	if err := process.Await(ctx, "http://"+address+"/v1/models", time.Millisecond); err != nil {
		p.stop()
		return nil, err
	}
	return p, nil
}

func (p *proxy) stop() {
	p.client.CloseIdleConnections()
	_ = p.process.Stop() // every answer has been checked by now
}
