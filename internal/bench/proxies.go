package bench

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/valyala/fasthttp"

	"glossa/internal/child"
)

// The proxies' names.
const (
	glossa       = "Glossa"
	bypass       = "Glossa under bypass"
	recording    = "Glossa with a store"
	nginx        = "nginx"
	vllmRouter   = "vllm-router"
	sglangRouter = "sglang-router"
)

// nginxConfig takes a folder, the upstream's address, its own and a number of connections. It runs as one process,
// which is one worker without the idle master. Its user, which counts only for root, is the one that a namespace has.
const nginxConfig = `daemon off; master_process off; user root; pid %[1]s/nginx.pid; error_log stderr;
events { worker_connections %[4]d; }
http {
	access_log off; keepalive_requests 1000000; client_body_buffer_size 128k; client_max_body_size 32m;
	client_body_temp_path %[1]s/body; proxy_temp_path %[1]s/proxy;
	fastcgi_temp_path %[1]s/fastcgi; uwsgi_temp_path %[1]s/uwsgi; scgi_temp_path %[1]s/scgi;
	upstream model { server %[2]s; keepalive 64; keepalive_requests 1000000; }
	server {
		listen %[3]s backlog=4096;
		location / {
			proxy_pass http://model; proxy_http_version 1.1; proxy_set_header Connection ""; proxy_buffering off;
		}
	}
}
`

// A recipe says how to start a proxy, and how to talk to it.
type recipe struct {
	command, env []string
	// ready is a path that answers once it is up. metrics is the address of Glossa's.
	ready, metrics string
}

// A proxy is a running process under measurement.
type proxy struct {
	recipe
	name    string
	process *child.Process
	client  *fasthttp.HostClient
}

// launch starts a proxy before the mock, for so many clients at once, and returns once it is up.
func (s *session) launch(ctx context.Context, name string, clients int) (*proxy, error) {
	addresses, err := child.FreeAddresses(2)
	if err != nil {
		return nil, err
	}
	p := &proxy{name: name, client: &fasthttp.HostClient{Addr: addresses[0], MaxConns: clients, Dial: dial}}
	switch name {
	case nginx:
		p.recipe, err = s.nginx(addresses[0], clients)
	case vllmRouter, sglangRouter:
		p.recipe, err = s.router(name, addresses[0], addresses[1])
	case recording:
		p.recipe, err = s.recording(addresses[0], addresses[1])
	case bypass:
		p.recipe = s.glossa("bypass", addresses[0], addresses[1])
	default:
		p.recipe = s.glossa("default", addresses[0], addresses[1])
	}
	if err != nil {
		return nil, err
	}
	p.process, err = child.Start(filepath.Join(s.dir, addresses[0]+".log"), p.env, slices.Concat(s.pin, p.command)...)
	if err != nil {
		return nil, err
	}
	if err := p.process.Await(ctx, "http://"+addresses[0]+p.ready, time.Millisecond); err != nil {
		p.stop()
		return nil, err
	}
	return p, nil
}

// dial waits longer than fasthttp's own, since thousands connect at once.
func dial(address string) (net.Conn, error) { return net.DialTimeout("tcp", address, requestTimeout) }

func (s *session) nginx(address string, clients int) (recipe, error) {
	const spareConnections = 1024
	binary, err := exec.LookPath("nginx")
	if err != nil {
		binary, err = exec.LookPath("/usr/sbin/nginx")
		if err != nil {
			return recipe{}, fmt.Errorf("install nginx (Debian's nginx-light): %w", err)
		}
	}
	config := filepath.Join(s.dir, "nginx.conf")
	content := fmt.Appendf(nil, nginxConfig, s.dir, s.upstream.address(), address, 2*clients+spareConnections)
	command := []string{binary, "-e", "stderr", "-c", config}
	return recipe{command: command, ready: "/v1/models"}, os.WriteFile(config, content, 0o600)
}

func (s *session) glossa(policy, address, admin string) recipe {
	return recipe{
		command: []string{
			s.binary(), "serve", "--upstream", "http://" + s.upstream.address(),
			"--listen", address, "--admin-listen", admin,
		},
		env:     []string{"GLOSSA_POLICY=" + policy},
		ready:   "/v1/models",
		metrics: "http://" + admin + "/metrics",
	}
}

func (p *proxy) megabytes(kind memory) (float64, error) {
	bytes, err := memoryBytes(p.process.PID(), kind)
	return float64(bytes) / 1e6, err
}

// A memory is a line of a process's status.
type memory string

const resident, peak memory = "VmRSS", "VmHWM"

func (p *proxy) stop() {
	p.client.CloseIdleConnections()
	_ = p.process.Stop() // every answer has been checked by now
}
