package proxy

import (
	"strings"

	"github.com/gofiber/fiber/v2"
)

// Mount serves the API below prefix, such as "" or "/llm", in another program's Fiber app.
//
// Start that app on a listener from WatchClients, or an upstream call outlives its client until the
// next write. With the app's StreamRequestBody on, bodies count against limits.memory as they
// arrive. Leave its WriteTimeout at zero, since that would cut streams.
func (p *Proxy) Mount(app fiber.Router, prefix string) {
	app.Use(strings.TrimSuffix(prefix, "/")+"/v1", func(c *fiber.Ctx) error {
		// The route's own path has the prefixes of any groups above it too.
		return p.handle(c, len(c.Route().Path)-len("/v1"))
	})
}
