// Package netaddr parses and classifies the network addresses that a host configures.
package netaddr

import (
	"net/netip"
	"strings"
)

// IsLoopback reports whether a host is this computer.
func IsLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return err == nil && ip.IsLoopback() || strings.EqualFold(host, "localhost")
}
