package proxy

import (
	"context"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofiber/fiber/v2"

	up "glossa/internal/testupstream"
	"glossa/proxy/config"
)

// watch reloads the rig on changes to its files, and on what is sent to the returned channel.
func (r *rig) watch() chan<- os.Signal {
	signals := make(chan os.Signal)
	ctx, cancel := context.WithCancel(context.Background())
	r.Cleanup(cancel)
	go config.Watch(ctx, r.sources, r.proxy.current.Load().config, signals, r.proxy.Reload)
	signals <- os.Interrupt // once this is taken, the watcher has seen the files as they are
	return signals
}

func TestAReloadServesNewRequestsAndDropsNoStream(t *testing.T) {
	reloaded := make(chan struct{})
	r := start(t, "", up.Steps(up.Role, up.Text("The"), up.Until(reloaded),
		up.Text(english[3:]), up.Finish("stop"), up.Done), up.Say(german))
	answered := make(chan *answer)
	go func() { answered <- r.ask(chat(question, true)) }()
	r.upstream.Await(t, 1)

	other := up.Start(t, up.Say(french))
	signals := r.watch()
	must(t, os.WriteFile(r.sources.File,
		fmt.Appendf(nil, "upstreams: [{url: %q, kind: generic}]\nlanguage: fr", other.URL), 0o600))
	signals <- os.Interrupt
	signals <- os.Interrupt
	r.ask(chat(question, false)).wantText(french).wantHeader(LanguageHeader, "fr")
	close(reloaded)
	within(t, answered, "the open stream").wantText(german) // retried under the old settings
}

func TestAFileSwappedAsKubernetesDoesIsReloadedAndABadOneIsNot(t *testing.T) {
	r := start(t, "", up.Say("OK"))
	settings, err := os.ReadFile(r.sources.File)
	must(t, err)
	publish := func(more string) {
		link := filepath.Join(filepath.Dir(r.sources.File), "next")
		must(t, os.Symlink(tempFile(t, "glossa.yaml", string(settings)+more), link))
		must(t, os.Rename(link, r.sources.File))
	}
	r.watch()
	publish("policy: observe")
	eventually(t, "the new policy", func() bool {
		return r.ask(chat(question, false)).header.Get(PolicyHeader) == "observe"
	})
	publish("polcy: bypass")
	eventually(t, "the failure's metric", func() bool {
		return strings.Contains(r.metrics(), "glossa_config_last_reload_successful 0")
	})
	contains(t, "log", r.log.String(), "polcy: unknown key")
	r.ask(chat(question, false)).wantHeader(PolicyHeader, "observe")
}

func TestAFileThatOnlyARejectedConfigurationNamesIsWatched(t *testing.T) {
	r := start(t, "", up.Say(german))
	signals, keyFile := r.watch(), filepath.Join(t.TempDir(), "key")
	must(t, os.WriteFile(r.sources.File,
		fmt.Appendf(nil, "upstreams: [{url: %q, kind: generic, key_file: %q}]", r.upstream.URL, keyFile), 0o600))
	signals <- os.Interrupt
	signals <- os.Interrupt
	contains(t, "metrics", r.metrics(), "glossa_config_last_reload_successful 0")
	must(t, os.WriteFile(keyFile, []byte("late-key"), 0o600))
	eventually(t, "the reload", func() bool {
		return strings.Contains(r.metrics(), "glossa_config_last_reload_successful 1")
	})
}

func TestAClientKeyBringsItsOwnPolicyAndLanguage(t *testing.T) {
	upstream := up.Start(t, up.Answer(english))
	r := startWith(t, upstream, fmt.Sprintf(`
upstreams: [{url: %q, kind: generic}]
clients: [{name: shop, key_env: SHOP, policy: observe, language: fr}, {name: desk, key_file: %q}]`,
		upstream.URL, tempFile(t, "key", "\uFEFFdesk-key\r\n")), "SHOP=shop-key")
	r.ask(chat(question, false), "Authorization", "Bearer shop-key").
		wantHeader(PolicyHeader, "observe", LanguageHeader, "fr")
	equal(t, "client", r.record().Client, "shop")
	r.post("/v1/messages", chat(question, false), "X-Api-Key", "desk-key").
		wantHeader(PolicyHeader, "default", LanguageHeader, "de")
	equal(t, "key upstream", upstream.Calls()[1].Header.Get("X-Api-Key"), "")
}

func TestOnlyNamedOriginsMayCallFromABrowser(t *testing.T) {
	const app = "https://app.example.com"
	r := startHoldingKey(t, up.JSON(http.StatusOK, "{}", "Access-Control-Allow-Origin", "*"),
		"GLOSSA_CORS_ORIGINS="+app)
	r.open(http.MethodOptions, r.url+chatPath, "", "Origin", app,
		"Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "authorization").
		all().wantHeader("Access-Control-Allow-Origin", app, "Access-Control-Allow-Headers", "authorization")
	contains(t, "exposed", r.ask(chat(question, false), "Origin", app).
		wantHeader("Access-Control-Allow-Origin", app).header.Get("Access-Control-Expose-Headers"), "X-Glossa-Id")
	r.ask(chat(question, false), "Origin", "https://other.example.com").wantHeader("Access-Control-Allow-Origin", "").
		wantError(http.StatusForbidden, "browser_refused", "web pages")
	r.wantCalls(1)
}

// startTLS starts a scripted upstream with TLS, and returns it with its certificate and key as files.
func startTLS(
	t *testing.T, replies ...up.Reply,
) (server *httptest.Server, script *up.Server, certFile, keyFile string) {
	script = up.Start(t, replies...)
	server = httptest.NewUnstartedServer(script)
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	t.Cleanup(server.Close)
	key, err := x509.MarshalPKCS8PrivateKey(server.TLS.Certificates[0].PrivateKey)
	must(t, err)
	save := func(name, kind string, der []byte) string {
		return tempFile(t, name, string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der})))
	}
	certFile = save("cert.pem", "CERTIFICATE", server.Certificate().Raw)
	return server, script, certFile, save("key.pem", "PRIVATE KEY", key)
}

func TestTLSOnBothSidesWithAPrivateAuthority(t *testing.T) {
	server, script, cert,
		key := startTLS(t, up.Say(english), up.Say(german), up.Steps(up.Role, up.Text(german), up.Hang))
	r := startWith(t, script, fmt.Sprintf("upstreams: [{url: %q, kind: generic, ca_file: %q}]\ntls: {cert_file: %[2]q, key_file: %q}", server.URL, cert, key))
	r.url = strings.Replace(r.url, "http:", "https:", 1)
	r.client = server.Client()
	r.ask(chat(question, true)).wantText(german)
	r.begin(chat(question, true)).source.Close()
	within(t, script.Calls()[2].Closed, "the upstream call to close")

	untrusting := startWith(t, script, fmt.Sprintf("upstreams: [{url: %q, kind: generic}]", server.URL))
	untrusting.ask(chat(question, false)).wantError(http.StatusBadGateway, "upstream_failed", "unknown authority")
}

func TestHTTPSProxyCarriesAStream(t *testing.T) {
	server, script, cert, _ := startTLS(t, up.Say(german))
	// The test certificate is for example.com. The tunnel leads to the local server whatever is asked for.
	tunnel := up.Start(t, func(w http.ResponseWriter, _ up.Call) {
		far, err := net.Dial("tcp", server.Listener.Addr().String())
		must(t, err)
		defer far.Close()
		near, _, err := http.NewResponseController(w).Hijack()
		must(t, err)
		defer near.Close()
		fmt.Fprint(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(near, far) }()
		_, _ = io.Copy(far, near)
	})
	r := startWith(t, script, fmt.Sprintf("upstreams: [{url: https://example.com, kind: generic, ca_file: %q}]", cert),
		"HTTPS_PROXY="+strings.Replace(tunnel.URL, "//", "//user:secret@", 1))
	r.ask(chat(question, true)).wantText(german)
	call := tunnel.Calls()[0]
	equal(t, "tunnel", call.Method+" "+call.Host+" "+call.Header.Get("Proxy-Authorization"),
		"CONNECT example.com:443 Basic dXNlcjpzZWNyZXQ=")
}

func TestAnotherFiberAppCanMountTheProxy(t *testing.T) {
	upstream := up.Start(t, up.Say(english), up.Say(german), up.Hang)
	r := newRig(t, upstream, fmt.Sprintf("upstreams: [{url: %q, kind: generic}]", upstream.URL))
	defer r.proxy.Close()
	app := fiber.New(fiber.Config{DisableStartupMessage: true})
	r.proxy.Mount(app.Group("/api"), "/llm")
	app.Get("/own", func(c *fiber.Ctx) error { return c.SendString("the app's own") })
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	go func() { _ = app.Listener(WatchClients(listener)) }()
	defer func() { r.client.CloseIdleConnections(); must(t, app.Shutdown()) }()

	root := "http://" + listener.Addr().String()
	r.url = root + "/api/llm"
	r.ask(chat(question, true), "Traceparent", "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01").
		wantText(german)
	equal(t, "trace", r.wantCalls(2)[1].Header.Get("Traceparent"),
		"00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01")
	equal(t, "own route", r.open(http.MethodGet, root+"/own", "").all().body, "the app's own")
}
