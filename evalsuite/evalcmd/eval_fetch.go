package evalcmd

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"

	"glossa/evalsuite/internal/dataset"
	"glossa/proxy/proxycmd"
)

type evalFetchCommand struct {
	dataFlag
	Mirror string   `placeholder:"URL" help:"Download from this copy of a data folder, and not from the publishers."`
	Sets   []string `arg:"" optional:"" name:"set" help:"Sets or suites, as 'glossa eval list' names them. The default is all."`
}

func (c *evalFetchCommand) Run() error {
	dir, err := c.dir()
	if err != nil {
		return err
	}
	fetcher := dataset.Fetcher{Dir: dir, Mirror: c.Mirror, Out: os.Stdout}
	if proxycmd.ShowsProgress() {
		fetcher.Progress = downloadBar
	}
	return fetcher.Fetch(proxycmd.UntilInterrupted(), c.Sets...)
}

func downloadBar(name string, size int64) io.WriteCloser {
	return progressbar.NewOptions64(size, progressbar.OptionSetDescription("  "+name),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionShowBytes(true), progressbar.OptionClearOnFinish(),
		progressbar.OptionThrottle(100*time.Millisecond))
}
