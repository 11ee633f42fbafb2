package evalsuite

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"glossa/evalsuite/internal/recording"
	"glossa/evalsuite/internal/samples"
	"glossa/proxy/upstream"
)

const recordingName = "recording.jsonl"

// connect opens the recording and, unless this is a dry run, the way to the server. A run that has
// a recording does not test the server, so that a finished one needs none.
func (r *Runner) connect(ctx context.Context) (err error) {
	o := &r.options
	open := recording.OpenReadOnly
	if !o.DryRun {
		open = recording.Open
		r.client.Server, err = r.server()
		if err != nil {
			return err
		}
		r.folder, err = lockFolder(o.Out)
		if err != nil {
			return err
		}
	}
	if o.Proxy != "" {
		r.Run.Server = samples.Deployed
		r.client.Post = postTo(o.Proxy, o.getenv(clientKeyVariable), o.Concurrency)
	}
	path := filepath.Join(o.Out, recordingName)
	r.client.Recording, err = open(path, o.Model)
	switch {
	case err == nil && (r.client.Recording.Server == samples.Deployed) != (o.Proxy != ""):
		return fmt.Errorf("%s was recorded with the other of --upstream and --proxy; choose another folder", path)
	case err == nil:
		r.Run.Server = r.client.Recording.Server
		return nil
	case !errors.Is(err, fs.ErrNotExist):
		return err
	case o.DryRun:
		return nil
	}
	return r.startRecording(ctx, path)
}

// lockFolder makes the run's folder, and keeps other runs out of it until the result is closed.
func lockFolder(dir string) (folder *os.File, err error) {
	err = os.MkdirAll(dir, 0o755)
	if err == nil {
		folder, err = os.Open(dir)
	}
	if err != nil {
		return nil, fmt.Errorf("making the run's folder: %w", err)
	}
	if !lock(folder) {
		return nil, errors.Join(fmt.Errorf("another run is using %s; wait for it, or choose another folder", dir),
			folder.Close())
	}
	return folder, nil
}

func (r *Runner) server() (*upstream.Server, error) {
	switch {
	case r.options.Proxy != "":
		server, err := upstream.NewServer(r.options.Proxy, r.options.getenv(clientKeyVariable))
		if err != nil {
			return nil, fmt.Errorf("--proxy: %w", err)
		}
		return server, nil
	case r.config.Pool == nil:
		return nil, errors.New("no model server is set; " +
			"pass --upstream URL or --proxy URL, or try `glossa eval report --example`, which needs none")
	}
	return r.modelServer().Server, nil
}

// modelServer returns the upstream that --upstream names, or else the one that serve would try first.
func (r *Runner) modelServer() *upstream.ModelServer {
	fit := r.config.Pool.Candidates(upstream.Want{Model: r.Run.Model, Stateful: true})
	if len(fit) > 0 && r.options.Sources.Upstream == "" {
		return fit[0]
	}
	return r.config.Pool.Servers[0]
}

func (r *Runner) startRecording(ctx context.Context, path string) (err error) {
	if r.options.Proxy != "" {
		err = checkIsGlossa(ctx, r.client.Server)
	} else {
		var kind upstream.Kind
		kind, err = identify(ctx, r.modelServer())
		r.Run.Server = string(kind)
	}
	if err == nil {
		r.client.Recording, err = recording.Create(path, recording.Header{Model: r.Run.Model, Server: r.Run.Server})
	}
	if err == nil {
		r.started = path
	}
	return err
}

// narrowSets drops from the run the policy sets that a deployed Glossa lacks.
func (r *Runner) narrowSets(ctx context.Context) error {
	o := &r.options
	if o.Proxy == "" || o.DryRun {
		return nil
	}
	wanted := o.Settings.PolicySets
	if wanted == nil {
		wanted = standardSets()
	}
	known, err := setsOf(ctx, r.client.Server, wanted)
	if err != nil {
		return err
	}
	for _, set := range o.Sets {
		if !slices.Contains(known, set) {
			return fmt.Errorf("--set: the deployed Glossa has no set %q", set)
		}
	}
	if len(known) < len(wanted) {
		note(o.Notes, "The deployed Glossa lacks %d of the %d policy sets, so some policies get no verdict. "+
			"`glossa eval run --print-sets` prints them for its configuration.", len(wanted)-len(known), len(wanted))
	}
	for i := range r.Run.Parts {
		r.Run.Parts[i].Settings.PolicySets = known
	}
	return nil
}
