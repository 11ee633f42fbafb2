package bench

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"time"
)

// A proof is the work that Glossa's own metrics must show, so that no figure is low because the work was skipped.
type proof int

const (
	judged proof = iota
	classified
	forwarded
)

// minProved is the share of requests below which a workload no longer measures what its name says.
const minProved = 0.9

func (p proof) String() string {
	return [...]string{"judged the answer right to its end", "checked a label", "answered"}[p]
}

// count adds up the series that show the work.
func (p proof) count(metrics []byte) (sum int) {
	series := [...]string{
		`answers_total\{.*delivered="ok"`,
		`answer_checks_total\{.*task="classify"`,
		`requests_total\{.*status="200"`,
	}[p]
	for _, match := range regexp.MustCompile(`(?m)^glossa_`+series+`.*\} (\S+)$`).FindAllSubmatch(metrics, -1) {
		value, _ := strconv.ParseFloat(string(match[1]), 64) // what is no number counts for nothing
		sum += int(value)
	}
	return sum
}

// await returns in how many requests the work was done. It waits, since a request is counted after its answer has gone.
func (p proof) await(ctx context.Context, glossa *proxy, requests int) (int, error) {
	const interval, timeout = 50 * time.Millisecond, 5 * time.Second
	for start := time.Now(); ; {
		time.Sleep(interval)
		metrics, err := download(ctx, glossa.metrics)
		if err != nil {
			return 0, err
		}
		proved := p.count(metrics)
		if float64(proved) >= minProved*float64(requests) {
			return proved, nil
		}
		if time.Since(start) > timeout {
			return 0, fmt.Errorf("by its metrics, Glossa %s in only %d of %d requests", p, proved, requests)
		}
	}
}
