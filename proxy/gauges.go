package proxy

import "github.com/prometheus/client_golang/prometheus"

var (
	memoryGauge = prometheus.NewDesc("glossa_body_memory_bytes",
		"Memory in bodies and held text, out of limits.memory.", nil, nil)
	openGauge    = prometheus.NewDesc("glossa_open_requests", "Requests in progress, out of limits.requests.", nil, nil)
	healthyGauge = prometheus.NewDesc("glossa_upstream_healthy",
		"Whether an upstream is in the rotation.", []string{"upstream", "kind"}, nil)
	callsGauge = prometheus.NewDesc("glossa_upstream_open_calls",
		"Calls in progress at an upstream.", []string{"upstream"}, nil)
)

// gauges reports the proxy's state at the time of a scrape.
type gauges struct{ *Proxy }

func (g gauges) Describe(descriptions chan<- *prometheus.Desc) {
	prometheus.DescribeByCollect(g, descriptions)
}

func (g gauges) Collect(metrics chan<- prometheus.Metric) {
	report := func(gauge *prometheus.Desc, value int, labels ...string) {
		metrics <- prometheus.MustNewConstMetric(gauge, prometheus.GaugeValue, float64(value), labels...)
	}
	report(memoryGauge, g.memory.Used())
	report(openGauge, int(g.open.Load()))
	for _, server := range g.current.Load().config.ModelServers() {
		healthy := 0
		if server.Healthy() {
			healthy = 1
		}
		report(healthyGauge, healthy, server.Name, string(server.Kind()))
		report(callsGauge, server.Open(), server.Name)
	}
}
