//go:build integration

package service

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/samber/lo"
)

const stackPassword = "correct-horse-battery"

// mailServers is Debian's Postfix and Dovecot on loopback, run from a folder of their
// own. Each is stopped through that folder, so no other is touched.
type mailServers struct {
	*testing.T
	dir   string
	vars  map[string]string
	roots *x509.CertPool
}

func startMailServers(t *testing.T) *mailServers {
	t.Helper()
	if os.Geteuid() != 0 {
		t.Fatal("Postfix and Dovecot start only as root")
	}
	// The servers' own users must reach the folder, and its path must fit a socket's.
	dir := lo.Must(os.MkdirTemp("/tmp", "umpire-stack-")) //nolint:usetesting // for those reasons
	s := &mailServers{T: t, dir: dir, vars: map[string]string{"DIR": dir, "PASSWORD": stackPassword}, roots: x509.NewCertPool()}
	t.Cleanup(func() {
		if t.Failed() {
			for _, name := range []string{"postfix.log", "dovecot.log"} {
				log, _ := os.ReadFile(filepath.Join(dir, name))
				t.Logf("%s ends:\n%s", name, log[max(0, len(log)-3000):])
			}
		}
		os.RemoveAll(dir)
	})
	var held []net.Listener
	for _, name := range []string{"MX", "SUBMISSION", "SMTPS", "IMAP", "IMAPS"} {
		l := lo.Must(net.Listen("tcp", "127.0.0.1:0"))
		_, s.vars[name], _ = net.SplitHostPort(l.Addr().String())
		held = append(held, l)
	}
	for _, l := range held {
		l.Close()
	}
	s.run("mkdir", "pf", "queue", "data", "mail")
	s.run("chmod", "755", ".")
	s.run("chown", "postfix", "data")
	s.run("chown", "nobody:nogroup", "mail")
	for _, path := range []string{"dovecot.conf", "users", "pf/main.cf", "pf/master.cf"} {
		s.write(path, []byte(s.expand(string(lo.Must(os.ReadFile("testdata/stack/"+filepath.Base(path)))))))
	}
	s.writeCertificate()
	s.startDovecot()
	t.Cleanup(s.stopDovecot)
	s.startPostfix()
	t.Cleanup(s.stopPostfix)
	return s
}

func (s *mailServers) expand(text string) string {
	return os.Expand(text, func(name string) string { return s.vars[name] })
}

func (s *mailServers) at(port string) string { return "127.0.0.1:" + s.vars[port] }

func (s *mailServers) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// write dates the file back, as Postfix waits for a config that is still warm.
func (s *mailServers) write(name string, content []byte) {
	path, earlier := filepath.Join(s.dir, name), time.Now().Add(-time.Minute)
	s.check(os.WriteFile(path, content, 0o644))
	s.check(os.Chtimes(path, earlier, earlier))
}

func (s *mailServers) writeCertificate() {
	key := lo.Must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), NotBefore: time.Now().Add(-time.Hour), IPAddresses: []net.IP{{127, 0, 0, 1}}}
	template.Subject.CommonName = "mx.game.test"
	der := lo.Must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))
	s.roots.AddCert(lo.Must(x509.ParseCertificate(der)))
	s.write("cert.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
	s.write("key.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: lo.Must(x509.MarshalPKCS8PrivateKey(key))}))
}

// run sends the output to a file, since a daemon would keep a pipe open.
func (s *mailServers) run(name string, args ...string) {
	s.Helper()
	out := lo.Must(os.CreateTemp(s.dir, "out"))
	defer out.Close()
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.Env = s.dir, out, out, append(os.Environ(), "DOVECOT_HOSTDOMAIN=mx.game.test")
	if err := cmd.Run(); err != nil {
		s.Fatalf("%s %q: %v\n%s", name, args, err, lo.Must(os.ReadFile(out.Name())))
	}
}

func (s *mailServers) until(what string, done func() bool) {
	s.Helper()
	for end := time.Now().Add(3 * time.Minute); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(end) {
			s.Fatalf("waited in vain for %s", what)
		}
	}
}

func (s *mailServers) listens(port string) bool {
	conn, err := net.Dial("tcp", s.at(port))
	return err == nil && conn.Close() == nil
}

// control gives a server a command, and waits until its port follows.
func (s *mailServers) control(port string, up bool, name string, args ...string) {
	if s.listens(port) != up {
		s.run(name, args...)
		s.until(name, func() bool { return s.listens(port) == up })
	}
}

func (s *mailServers) startPostfix() {
	s.control("MX", true, "/usr/sbin/postfix", "-c", s.dir+"/pf", "start")
}
func (s *mailServers) stopPostfix() {
	s.control("MX", false, "/usr/sbin/postfix", "-c", s.dir+"/pf", "stop")
}
func (s *mailServers) startDovecot() {
	s.control("IMAP", true, "/usr/sbin/dovecot", "-c", s.dir+"/dovecot.conf")
}
func (s *mailServers) stopDovecot() {
	s.control("IMAP", false, "doveadm", "-c", s.dir+"/dovecot.conf", "stop")
}
