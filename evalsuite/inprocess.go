package evalsuite

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"glossa/evalsuite/internal/model"
	"glossa/evalsuite/internal/recording"
	"glossa/evalsuite/internal/samples"
	"glossa/internal/standin"
	"glossa/internal/wire"
	"glossa/proxy"
	"glossa/proxy/config"
	"glossa/proxy/upstream"
)

// ticketHeader ties the proxy's attempts to the request behind them. Glossa forwards it like any app's header.
const ticketHeader = "X-Eval-Ticket"

// inProcess is the real proxy on a loopback port. Its upstream is a stand-in that gives the client's answers:
//
//	runner -> proxy -> stand-in -> recording, or else the model server
type inProcess struct {
	client *model.Client
	proxy  *upstream.Server
	// tickets holds the open requests by a random name. The stand-in serves no other, so that
	// nobody else on the machine can spend the key.
	tickets sync.Map
	stop    func()
}

// startProxy serves cfg, which it takes over, with the client in the place of its upstreams.
func startProxy(cfg *config.Config, client *model.Client, modelName string, kind upstream.Kind) (*inProcess, error) {
	port, err := net.Listen("tcp", loopback)
	if err != nil {
		return nil, fmt.Errorf("opening a loopback port: %w", err)
	}
	p := &inProcess{client: client}
	standIn := &http.Server{Handler: &standin.Model{Name: modelName, Answer: p.answer}, ReadHeaderTimeout: time.Minute}
	go func() { _ = standIn.Serve(port) }() // if it fails, so does the first request

	recorded := upstream.NewModelServer("recorded", serverAt(port), kind)
	if cfg.Pool != nil && slices.Contains(cfg.Pool.Servers, cfg.FallbackServer) {
		cfg.FallbackServer = recorded
	}
	cfg.Pool = upstream.NewPool([]*upstream.ModelServer{recorded})
	cfg.Callers = nil
	cfg.Certificate = nil
	cfg.DropRecording()
	server, err := proxy.New(cfg, slog.New(slog.DiscardHandler))
	var listeners proxy.Listeners
	if err == nil {
		listeners, err = server.Listen()
		if err != nil {
			server.Close()
		}
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("starting the proxy: %w", err), standIn.Close())
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(ctx, listeners) })
	p.proxy = serverAt(listeners.API)
	p.stop = func() {
		p.proxy.Close()
		cancel()
		serving.Wait()
		_ = standIn.Close()
	}
	return p, nil
}

func serverAt(port net.Listener) *upstream.Server {
	server, _ := upstream.NewServer("http://"+port.Addr().String(), "") // a listener's address is a valid host
	return server
}

func (p *inProcess) close() { p.stop() }

func (p *inProcess) ask(ctx context.Context, request model.Request, set string) (samples.Sample, error) {
	name := rand.Text()
	t := &ticket{ctx: ctx, request: request}
	p.tickets.Store(name, t)
	defer p.tickets.Delete(name)
	response, err := model.Post(ctx, p.proxy, request.Body,
		append(pin(set), upstream.Field{Name: ticketHeader, Value: name}))
	t.mutex.Lock()
	defer t.mutex.Unlock()
	err = cmp.Or(context.Cause(ctx), t.fatal, err)
	if err != nil {
		return samples.Sample{}, err
	}
	if response.Status != http.StatusOK {
		return samples.Sample{Error: cmp.Or(t.failure, response.ErrorMessage(p.proxy)), Cost: t.cost}, nil
	}
	answer, err := standin.ReadAnswer(response.Body)
	sample := sampleOf(answer)
	sample.Cost = t.cost
	if t.first != nil && t.cost.Calls > 1 && *t.first != sample.Text {
		sample.First = t.first
	}
	return sample, err
}

// answer serves one attempt of the proxy's.
func (p *inProcess) answer(attempt standin.Request) (standin.Answer, error) {
	found, ok := p.tickets.Load(attempt.HTTP.Header.Get(ticketHeader))
	if !ok {
		return standin.Answer{}, &wire.Error{
			Status: http.StatusForbidden, Code: "no_ticket", Message: "this port serves an eval run only",
		}
	}
	t := found.(*ticket)
	request := t.requestFor(attempt.Body)
	if question := attempt.HTTP.Header.Get(wire.QuestionHeader); question != "" {
		request.Header = append(slices.Clip(request.Header), upstream.Field{Name: wire.QuestionHeader, Value: question})
	}
	call, err := p.client.Do(t.ctx, request)
	t.note(call, err)
	// A refusal reaches the proxy as it is, which may then ask again unedited. Any other failure
	// is reported as a broken server: a busy one would have the proxy hold back other items' retries.
	failure, failed := errors.AsType[*model.Failure](err)
	if failed && failure.Status/100 == 4 && failure.Status != http.StatusTooManyRequests {
		err = &wire.Error{Status: failure.Status, Code: "refused", Message: failure.Message}
	}
	return call.Answer, err
}

// A ticket gathers the attempts behind one request.
type ticket struct {
	ctx     context.Context
	request model.Request

	mutex   sync.Mutex
	bodies  []string
	cost    samples.Cost
	first   *string
	failure string
	fatal   error
}

// requestFor numbers an attempt among those with the same body. So one set's retry and another's
// first attempt share a call, while asking the same thing again draws a new answer.
func (t *ticket) requestFor(body []byte) model.Request {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	request := t.request
	request.Body = body
	for _, earlier := range t.bodies {
		if earlier == string(body) {
			request.Draw.Attempt++
			request.Seed++
		}
	}
	t.bodies = append(t.bodies, string(body))
	return request
}

func (t *ticket) note(call recording.Call, err error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.cost.Add(samples.Cost{
		Calls: 1, PromptTokens: call.PromptTokens, CompletionTokens: call.CompletionTokens, Millis: call.Millis,
	})
	if err != nil {
		t.failure = err.Error()
		t.fatal = cmp.Or(t.fatal, fatalError(call, err))
	} else if t.first == nil {
		t.first = new(model.WithoutThinking(call.Text))
	}
}
