// Package natstest runs NATS servers on loopback, for tests.
package natstest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// Node is a server that keeps its port and its folder when it is restarted.
type Node struct {
	*server.Server
	URL string
	// Store is JetStream's folder.
	Store string

	t      testing.TB
	config string
}

// Start runs a server with JetStream and those lines of config, until the test ends.
func Start(tb testing.TB, config string) *Node {
	tb.Helper()
	dir, address := tb.TempDir(), FreeAddress(tb)
	n := &Node{t: tb, URL: "nats://" + address, Store: filepath.Join(dir, "store"), config: filepath.Join(dir, "nats.conf")}
	check(tb, os.WriteFile(n.config, fmt.Appendf(nil, "listen: %q\njetstream { store_dir: %q }\n%s", address, n.Store, config), 0o600))
	n.Restart()
	tb.Cleanup(n.Stop)
	return n
}

// Restart starts a server that was stopped.
func (n *Node) Restart() {
	n.t.Helper()
	options, err := server.ProcessConfigFile(n.config)
	check(n.t, err)
	options.NoLog, options.NoSigs = true, true
	n.Server, err = server.NewServer(options)
	check(n.t, err)
	if n.Start(); !n.ReadyForConnections(time.Minute) {
		n.t.Fatal("NATS did not start at ", n.URL)
	}
}

// Stop returns when the server is down.
func (n *Node) Stop() {
	n.Shutdown()
	n.WaitForShutdown()
}

// Ports are taken from below those that the system gives out, or another test's
// listener or connection could get one before it is used. Each process starts
// at a place of its own.
const lowestPort, portCount = 12_000, 20_000

var portsTaken atomic.Int64

// FreeAddress returns a host:port on loopback at which nothing listens.
func FreeAddress(tb testing.TB) string {
	tb.Helper()
	for range 1000 {
		port := lowestPort + (101*int64(os.Getpid())+portsTaken.Add(1))%portCount
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil {
			check(tb, listener.Close())
			return listener.Addr().String()
		}
	}
	tb.Fatal("no port is free")
	return ""
}

// Certificate writes one for 127.0.0.1 that is its own authority, and serves
// both servers and clients.
func Certificate(tb testing.TB) (certFile, keyFile string) {
	tb.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	check(tb, err)
	template := &x509.Certificate{
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour), IsCA: true, BasicConstraintsValid: true,
	}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	check(tb, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	check(tb, err)
	dir := tb.TempDir()
	certFile, keyFile = filepath.Join(dir, "cert.pem"), filepath.Join(dir, "key.pem")
	check(tb, os.WriteFile(certFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert}), 0o600))
	check(tb, os.WriteFile(keyFile, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	return certFile, keyFile
}

// TLS is a server's config for that certificate, which its clients must have too.
func TLS(certFile, keyFile string) string {
	return fmt.Sprintf("tls { cert_file: %q, key_file: %q, ca_file: %[1]q, verify: true, timeout: 10 }\n", certFile, keyFile)
}

// Password is that of all Users.
const Password = "hunter2"

// Users is a server's config for the users "umpire" and "bot", as the manual in
// that folder gives it.
func Users(tb testing.TB, docs string) string {
	tb.Helper()
	page, err := os.ReadFile(filepath.Join(docs, "host", "nats.md"))
	check(tb, err)
	_, rest, _ := strings.Cut(string(page), "```conf\n")
	users, _, found := strings.Cut(rest, "```")
	if !found {
		tb.Fatal("nats.md has no block of conf")
	}
	return strings.NewReplacer("$UMPIRE_PASSWORD", Password, "$BOT_PASSWORD", Password).Replace(users)
}

// Until waits for something to come about.
func Until(tb testing.TB, what string, happened func() bool) {
	tb.Helper()
	for end := time.Now().Add(2 * time.Minute); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			tb.Fatal("waited in vain for ", what)
		}
	}
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
