package proxycmd

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"glossa/proxy/config"
)

// tuneCollector fits Go's collector to a proxy that has just started. GOGC and GOMEMLIMIT overrule it.
func tuneCollector(cfg *config.Config) {
	const program, perRequest, mostRequests = 128 << 20, 64 << 10, 1 << 24
	if os.Getenv("GOMEMLIMIT") == "" {
		requests := int64(min(cfg.Limits.Requests, mostRequests))
		debug.SetMemoryLimit(program + int64(cfg.Limits.Memory) + perRequest*requests)
	}
	if os.Getenv("GOGC") == "" {
		paceCollector()
	}
	// The garbage from loading is handed back after the requests that were waiting for the start.
	time.AfterFunc(100*time.Millisecond, debug.FreeOSMemory)
}

// paceCollector sets how far the heap may grow before the next collection, and does so again after that.
func paceCollector() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(growthPercent(live[0].Value.Uint64()))
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector() }, struct{}{})
}

// growthPercent replaces Go's default of 100. With that, the collector would scan the language packs
// every 2,000 requests while the heap is small, and would double the memory of many open streams.
func growthPercent(live uint64) int {
	const leastGrowth, leastHeap, leastPercent = 48 << 20, 8 << 20, 25
	return int(max(leastPercent, 100*leastGrowth/max(live, leastHeap)))
}
