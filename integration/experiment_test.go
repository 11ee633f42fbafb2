//go:build integration

package integration

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/valyala/fasthttp"
	_ "modernc.org/sqlite"

	"glossa/internal/child"
	"glossa/internal/testpostgres"
)

const (
	twoArms = "experiments: [{id: exp1, arms: [{name: control, policy: observe}, {name: guarded, policy: default}]}]\n"
	// maxLoad bounds the requests of one test, and loadPatience each of its waits.
	maxLoad      = 50_000
	loadPatience = time.Minute
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// startModel serves the same German answer under ever new ids, far faster than a real model could.
func startModel(t testing.TB) (url string, answered *atomic.Int64) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	answered = &atomic.Int64{}
	t.Cleanup(func() { listener.Close() })
	go func() {
		_ = fasthttp.Serve(listener, func(c *fasthttp.RequestCtx) {
			c.SetContentType("application/json")
			if !c.IsPost() {
				c.SetBodyString(`{"data":[]}`)
				return
			}
			fmt.Fprintf(c, `{"id":"chatcmpl-%d","choices":[{"index":0,"message":{"role":"assistant","content":%q},"finish_reason":"stop"}],`+
				`"usage":{"prompt_tokens":20,"completion_tokens":25}}`, answered.Add(1), "Der Himmel wirkt blau, weil die Luft kurzwelliges Licht stärker streut.")
		})
	}()
	return "http://" + listener.Addr().String(), answered
}

// A replica is a Glossa that can be started again on the same ports.
type replica struct {
	*child.Process
	t                  testing.TB
	config, api, admin string
	env                []string
}

func startReplica(t testing.TB, model, settings string, env ...string) *replica {
	addresses := must(child.FreeAddresses(2))
	r := &replica{
		t: t, config: filepath.Join(t.TempDir(), "glossa.yaml"), api: addresses[0], admin: addresses[1], env: env,
	}
	check(t, os.WriteFile(r.config, fmt.Appendf(nil, "listen: %s\nadmin: {listen: %q}\nupstreams: [{url: %q, kind: generic}]\n%s", r.api, r.admin, model, settings), 0o600))
	r.start()
	t.Cleanup(r.stop)
	return r
}

func (r *replica) start() {
	r.Process = startServer(r.t, r.api, r.env, rig.binary, "serve", "--config", r.config)
}

func startServer(t testing.TB, address string, env []string, command ...string) *child.Process {
	process := must(child.Start(filepath.Join(t.TempDir(), "log"), env, command...))
	ctx, cancel := context.WithTimeout(t.Context(), loadPatience)
	defer cancel()
	if err := process.Await(ctx, "http://"+address+"/v1/models", 10*time.Millisecond); err != nil {
		t.Fatal(err, process.Stop())
	}
	return process
}

func (r *replica) stop() {
	if err := r.Stop(); err != nil || strings.Contains(r.Output(), testpostgres.Password) {
		r.t.Error(err, r.Output())
	}
}

func (r *replica) report() (report experimentReport) {
	command := exec.Command(rig.binary, "experiment", "report", "exp1", "--format", "json", "--config", r.config)
	command.Env, command.Stderr = r.env, os.Stderr
	check(r.t, json.Unmarshal(must(command.Output()), &report))
	return report
}

// metric returns the value of a metric that has no labels.
func (r *replica) metric(name string) float64 {
	_, body, err := fasthttp.Get(nil, "http://"+r.admin+"/metrics")
	check(r.t, err)
	return must(strconv.ParseFloat(string(regexp.MustCompile(`(?m)^` + name + ` (.*)$`).FindSubmatch(body)[1]), 64))
}

func startPostgres(t testing.TB) (server *testpostgres.Server, variable string) {
	server = must(testpostgres.Start())
	t.Cleanup(func() { check(t, server.Close()) })
	return server, "GLOSSA_STORE_URL=" + server.URL("postgres")
}

// post returns a status of 0 if no response came.
func post(client *fasthttp.HostClient, path, body string) (status int, id, arm string) {
	request := fasthttp.AcquireRequest()
	response := fasthttp.AcquireResponse()
	defer fasthttp.ReleaseRequest(request)
	defer fasthttp.ReleaseResponse(response)
	request.SetRequestURI("http://" + client.Addr + path)
	request.Header.SetMethod(http.MethodPost)
	request.Header.SetContentType("application/json")
	request.SetBodyString(body)
	if client.DoTimeout(request, response, loadPatience) != nil {
		return 0, "", ""
	}
	id = string(response.Header.Peek("X-Glossa-Id"))
	arm = string(response.Header.Peek("X-Glossa-Arm"))
	return response.StatusCode(), id, arm
}

func askAs(client *fasthttp.HostClient, user int64, context string) (status int, id, arm string) {
	return post(client, "/v1/chat/completions", fmt.Sprintf(
		`{"model":"m","user":"user-%d","messages":[{"role":"user","content":"%sWarum ist der Himmel tagsüber blau und am Abend manchmal rot?"}]}`, user, context))
}

// A load is users who keep asking, and rate some answers. It notes what they were told.
type load struct {
	client           *fasthttp.HostClient
	sent             atomic.Int64
	stopping         atomic.Bool
	workers          sync.WaitGroup
	answered, failed atomic.Int64
	acknowledged     atomic.Int64

	mu sync.Mutex
	// arms has the arms that each user was seen in, and requests each arm's answers.
	arms     map[int64][]string
	requests map[string]int
	// unrated holds the ids whose feedback was not acknowledged.
	unrated []string
}

// startLoad runs until stop. Of its workers, the raters send feedback straight after every answer.
func startLoad(t *testing.T, address string, askers, raters int) *load {
	l := &load{client: &fasthttp.HostClient{Addr: address}, arms: map[int64][]string{}, requests: map[string]int{}}
	for worker := range askers + raters {
		l.workers.Go(func() {
			const users, pause = 500, 5 * time.Millisecond
			for n := l.sent.Add(1); n < maxLoad && !l.stopping.Load(); n = l.sent.Add(1) {
				if id := l.ask(n % users); id != "" && worker >= askers {
					l.rate(id)
				}
				time.Sleep(pause)
			}
		})
	}
	t.Cleanup(l.stop)
	return l
}

func (l *load) stop() {
	l.stopping.Store(true)
	l.workers.Wait()
}

func (l *load) ask(user int64) (id string) {
	status, id, arm := askAs(l.client, user, "")
	if status != http.StatusOK {
		l.failed.Add(1)
		return ""
	}
	l.answered.Add(1)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.requests[arm]++
	if !slices.Contains(l.arms[user], arm) {
		l.arms[user] = append(l.arms[user], arm)
	}
	return id
}

func (l *load) rate(id string) {
	status, _, _ := post(l.client, "/v1/feedback", `{"id":"`+id+`","metric":"helpful","value":true}`)
	if status == http.StatusOK {
		l.acknowledged.Add(1)
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unrated = append(l.unrated, id)
}

// await waits for one of a load's counts to grow by so much.
func await(t *testing.T, count *atomic.Int64, more int64) {
	t.Helper()
	goal := count.Load() + more
	eventually(t, loadPatience, "the load to go on", func() bool { return count.Load() >= goal })
}

// An experimentReport is the part of the command's JSON that the tests read.
type experimentReport struct {
	Loss struct{ Records int }
	Arms []struct {
		Name            string
		Units, Requests int
	}
	Metrics []struct {
		Name string
		Arms []struct{ Observations int64 }
	}
}

func ratings(report experimentReport) int64 {
	for _, metric := range report.Metrics {
		if metric.Name == "feedback.helpful" {
			return metric.Arms[0].Observations + metric.Arms[1].Observations
		}
	}
	return 0
}

func TestKillLosesNoAcknowledgedFeedback(t *testing.T) {
	model, _ := startModel(t)
	_, postgres := startPostgres(t)
	for name, env := range map[string][]string{"sqlite": {}, "postgres": {postgres}} {
		t.Run(name, func(t *testing.T) {
			const raters = 4
			r, acknowledged := startReplica(t, model, twoArms, env...), int64(0)
			for round := range int64(3) {
				l := startLoad(t, r.api, 2, raters)
				await(t, &l.acknowledged, 40)
				check(t, syscall.Kill(r.PID(), syscall.SIGKILL))
				l.stop()
				_ = r.Stop() // it only waits for the end
				r.start()
				// Each rater may have had one stored that it never heard of.
				acknowledged += l.acknowledged.Load()
				if stored := ratings(r.report()); stored < acknowledged || stored > acknowledged+raters*(round+1) {
					t.Fatalf("%d were acknowledged, and %d are stored", acknowledged, stored)
				}
			}
			if name == "sqlite" {
				wantIntact(t, filepath.Join(filepath.Dir(r.config), "glossa.db"))
			}
		})
	}
}

func wantIntact(t *testing.T, path string) {
	db, verdict := must(sql.Open("sqlite", path)), ""
	defer db.Close()
	check(t, db.QueryRow("PRAGMA integrity_check").Scan(&verdict))
	want(t, "integrity", verdict, "ok")
}

// balancerConfig takes a folder, two replicas and its own address.
const balancerConfig = `daemon off; master_process off; pid %[1]s/nginx.pid; error_log stderr;
events {}
http {
	access_log off; client_body_temp_path %[1]s/body; proxy_temp_path %[1]s/proxy;
	fastcgi_temp_path %[1]s/fastcgi; uwsgi_temp_path %[1]s/uwsgi; scgi_temp_path %[1]s/scgi;
	upstream glossa { server %[2]s max_fails=0; server %[3]s max_fails=0; }
	server { listen %[4]s; location / { proxy_pass http://glossa; proxy_next_upstream error non_idempotent; } }
}
`

func startBalancer(t *testing.T, a, b *replica) (address string) {
	dir, address := t.TempDir(), must(child.FreeAddresses(1))[0]
	config := filepath.Join(dir, "nginx.conf")
	check(t, os.WriteFile(config, fmt.Appendf(nil, balancerConfig, dir, a.api, b.api, address), 0o600))
	nginx, _ := exec.LookPath("nginx")
	process := startServer(t, address, nil, cmp.Or(nginx, "/usr/sbin/nginx"), "-e", "stderr", "-c", config)
	t.Cleanup(func() { check(t, process.Stop()) })
	return address
}

func TestTwoReplicasKeepCountThroughRestarts(t *testing.T) {
	model, calls := startModel(t)
	database, postgres := startPostgres(t)
	a := startReplica(t, model, twoArms, postgres)
	b := startReplica(t, model, twoArms, postgres)
	l := startLoad(t, startBalancer(t, a, b), 4, 4)
	await(t, &l.acknowledged, 20)

	a.stop()
	await(t, &l.answered, 300)
	check(t, database.Crash())
	a.start() // with no database
	await(t, &l.answered, 1000)
	if a.metric("glossa_store_records_buffered") == 0 || b.metric("glossa_store_records_buffered") == 0 {
		t.Error("the outage left no backlog, so it tests nothing")
	}
	check(t, database.Resume())
	await(t, &l.acknowledged, 20)
	b.stop()
	b.start()
	await(t, &l.acknowledged, 20)
	l.stop()

	refused := l.unrated
	for _, id := range refused[:min(len(refused), 20)] { // as an app would, after a 503
		l.rate(id)
	}
	a.stop()
	b.stop()
	t.Logf("%d answers, %d ratings, %d refused during the outage",
		l.answered.Load(), l.acknowledged.Load(), len(refused))
	want(t, "ratings refused again", len(l.unrated), len(refused))
	want(t, "failed chat requests", l.failed.Load(), 0)
	want(t, "calls to the model", calls.Load(), l.answered.Load())
	l.wantCounted(t, a.report())
}

func (l *load) wantCounted(t *testing.T, report experimentReport) {
	units := map[string]int{}
	for user, arms := range l.arms {
		want(t, fmt.Sprint("arms of user ", user), len(arms), 1)
		units[arms[0]]++
	}
	for _, arm := range report.Arms {
		want(t, "units of "+arm.Name, arm.Units, units[arm.Name])
		want(t, "requests of "+arm.Name, arm.Requests, l.requests[arm.Name])
	}
	want(t, "loss", report.Loss.Records, 0)
	// A rating whose commit the crash hid from its replica is stored, and was not acknowledged.
	stored, acknowledged := ratings(report), l.acknowledged.Load()
	if stored < acknowledged || stored > acknowledged+4 {
		t.Errorf("%d ratings were acknowledged, and %d are stored", acknowledged, stored)
	}
}

// BenchmarkRecording gives the proxy's CPU for a request, without a store and in an experiment. Every request
// has a unit of its own. The proxies take turns, so that the machine's moods fall on all alike.
func BenchmarkRecording(b *testing.B) {
	const sameArms = "experiments: [{id: exp1, arms: [{name: a, policy: default}, {name: b, policy: default}]}]\n"
	model, _ := startModel(b)
	_, postgres := startPostgres(b)
	names := []string{"plain", "sqlite", "postgres"}
	replicas := []*replica{
		startReplica(b, model, ""), startReplica(b, model, sameArms), startReplica(b, model, sameArms, postgres),
	}
	spent, requests := make([]float64, len(replicas)), int64(0)
	for i, r := range replicas {
		spent[i] = -r.metric("process_cpu_seconds_total")
	}
	for b.Loop() {
		const turn = 4000
		for _, r := range replicas {
			r.burst(requests, requests+turn)
		}
		requests += turn
	}
	for i, r := range replicas {
		for i > 0 && r.metric("glossa_store_records_buffered") > 0 {
			time.Sleep(50 * time.Millisecond)
		}
		spent[i] += r.metric("process_cpu_seconds_total")
		b.ReportMetric(1e6*spent[i]/float64(requests), names[i]+"-µs/request")
		if i > 0 {
			b.ReportMetric(100*(spent[i]/spent[0]-1), names[i]+"-%more")
		}
	}
}

// burst sends a request of about 1 KB for each of some users, as fast as it can.
func (r *replica) burst(from, to int64) {
	const connections = 16
	client := &fasthttp.HostClient{Addr: r.api}
	context := strings.Repeat("Ich lese gerade ein Buch über das Licht und verstehe vieles noch nicht. ", 12)
	var workers sync.WaitGroup
	for worker := range int64(connections) {
		workers.Go(func() {
			for user := from + worker; user < to; user += connections {
				if status, _, _ := askAs(client, user, context); status != http.StatusOK {
					r.t.Errorf("status %d", status)
					return
				}
			}
		})
	}
	workers.Wait()
	client.CloseIdleConnections()
}
