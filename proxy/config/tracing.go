package config

import (
	"fmt"

	"glossa/proxy/tracing"
)

func (b *builder) collector() (err error) {
	if b.Collector, err = tracing.NewCollector(b.Tracing.Endpoint, b.getenv); err != nil {
		return fmt.Errorf("tracing.endpoint: %w", err)
	}
	return nil
}
