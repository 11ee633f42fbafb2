package proxycmd

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// NewProgress returns a bar with the time left, or a spinner if the total is -1.
// In a log it is drawn only now and then.
func NewProgress(description string, total int64, more ...progressbar.Option) *progressbar.ProgressBar {
	pace := 30 * time.Second
	if ShowsProgress() {
		pace = 100 * time.Millisecond
	}
	options := []progressbar.Option{
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionThrottle(pace),
		progressbar.OptionSetDescription(description), progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(true),
		progressbar.OptionShowElapsedTimeOnFinish(), progressbar.OptionOnCompletion(func() { fmt.Fprintln(os.Stderr) }),
	}
	return progressbar.NewOptions64(total, append(options, more...)...)
}

// newTransientProgress returns a bar that only a terminal gets, and that Finish takes away again.
func newTransientProgress(description string, total int64, inBytes bool) *progressbar.ProgressBar {
	const width = 20 // which leaves room for the figures in 80 columns
	return NewProgress(description, total, progressbar.OptionSetVisibility(ShowsProgress()),
		progressbar.OptionShowBytes(inBytes), progressbar.OptionSetWidth(width),
		progressbar.OptionClearOnFinish(), progressbar.OptionOnCompletion(nil))
}

// ShowsProgress reports whether standard error is a terminal.
func ShowsProgress() bool { return term.IsTerminal(int(os.Stderr.Fd())) }

// warn prints a line in the place of a bar, which is then drawn below it.
func warn(line string) {
	if ShowsProgress() {
		line = "\r\x1b[K" + line
	}
	fmt.Fprintln(os.Stderr, line)
}
