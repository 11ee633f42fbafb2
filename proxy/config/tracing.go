package config

import (
	"fmt"

	"glossa/proxy/internal/tracing"
)

func (b *builder) collector() (err error) {
	b.Collector, err = tracing.NewCollector(b.Tracing.Endpoint, b.getenv)
	if err != nil {
		return fmt.Errorf("tracing.endpoint: %w", err)
	}
	return nil
}
