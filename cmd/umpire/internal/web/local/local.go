// Package local tells this computer's own browser from every other visitor. Only that
// may use the built-in post office, where anyone can read any mailbox.
package local

import (
	"net"
	"net/http"
	"slices"
	"strings"

	"umpire/cmd/umpire/internal/netaddr"
)

var proxyHeaders = []string{"Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-Ip"}

// Browser reports whether a request comes straight from this computer. The Host is
// checked because another site can point its name at loopback.
func Browser(r *http.Request) bool {
	return isLoopback(r.RemoteAddr) && isLoopback(r.Host) && !isProxied(r)
}

// isProxied is needed because a reverse proxy connects from loopback too. An nginx that
// was told nothing adds no header, but speaks HTTP/1.0, as no browser does.
func isProxied(r *http.Request) bool {
	return !r.ProtoAtLeast(1, 1) || slices.ContainsFunc(proxyHeaders, func(name string) bool { return r.Header[name] != nil })
}

func isLoopback(hostPort string) bool {
	host, _, err := net.SplitHostPort(hostPort)
	if err != nil {
		host = strings.Trim(hostPort, "[]")
	}
	return netaddr.IsLoopback(host)
}
