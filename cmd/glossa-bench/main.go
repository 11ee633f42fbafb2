// Command glossa-bench measures what Glossa costs beside its peers. See docs/measurements.md.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"glossa/internal/bench"
)

func main() {
	var options bench.Options
	kong.Parse(&options, kong.Name("glossa-bench"),
		kong.Description("Measures Glossa beside nginx, two routers and CLD2. "+
			"Run it inside the checkout, on Linux."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := bench.Run(ctx, options, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "glossa-bench:", err)
		os.Exit(1)
	}
}
