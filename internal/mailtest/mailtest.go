// Package mailtest has mail servers for tests. They listen on loopback, and slip
// where a test tells them to, as real providers do.
package mailtest

import (
	"net"
	"net/textproto"
	"testing"
)

// listen serves each connection until the test ends, and returns the address.
func listen(t *testing.T, serve func(net.Conn)) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go func() {
				defer conn.Close()
				serve(conn)
			}()
		}
	}()
	return listener.Addr().String()
}

// say ignores a failure, which the next read meets too.
func say(conn *textproto.Conn, format string, args ...any) { _ = conn.PrintfLine(format, args...) }
