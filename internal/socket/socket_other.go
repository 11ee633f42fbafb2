//go:build !linux

package socket

import "net"

// Quick returns conn as it is.
func Quick(conn net.Conn) net.Conn { return conn }
