package proxycmd

import (
	"fmt"
	"net"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/cli/browser"
	"golang.org/x/term"
)

// consoleVariables returns the only variables that the demo heeds, so that it runs whatever else is set.
func consoleVariables() []string {
	return slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return !strings.HasPrefix(entry, "GLOSSA_ADMIN_TOKEN=")
	})
}

// openPlayground prints the playground's address, and opens it for a person who is at a desktop.
func openPlayground(admin net.Addr) {
	address := "http://" + admin.String() + "/playground"
	fmt.Printf("Or watch both answers side by side, in the playground:\n\n  ==>  %s\n\n", address)
	// Without a display, Linux would start a text browser in this very terminal.
	desktop := runtime.GOOS != "linux" || os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != ""
	if desktop && term.IsTerminal(int(os.Stdout.Fd())) {
		// It may last as long as the browser. If it fails, the address is above.
		go func() { _ = browser.OpenURL(address) }()
	}
}
