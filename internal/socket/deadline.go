// Package socket has what the connections to clients and to upstreams share.
package socket

import "time"

// A Renewal says when to move a deadline that lies minutes ahead. Once a second is as good as
// for each read or write, and cheaper. The zero value is due.
type Renewal struct{ last time.Time }

// Due reports whether to move the deadline now.
func (r *Renewal) Due() bool {
	if !r.last.IsZero() && time.Since(r.last) < time.Second {
		return false
	}
	r.last = time.Now()
	return true
}
