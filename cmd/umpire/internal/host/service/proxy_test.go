//go:build integration

package service

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/account/config"
)

// unusedAddresses returns some on loopback, for servers that must be told theirs.
func unusedAddresses(n int) []string {
	return lo.Map(lo.Times(n, func(int) net.Listener { return lo.Must(net.Listen("tcp", "127.0.0.1:0")) }), func(l net.Listener, _ int) string {
		defer l.Close()
		return l.Addr().String()
	})
}

// startNginx runs the guide's server at one address, and a careless one at another. It
// returns a client that trusts the first.
func startNginx(t *testing.T, guides, careless, judge string) *http.Client {
	t.Helper()
	dir, certified := t.TempDir(), httptest.NewTLSServer(nil)
	certified.Close() // only its certificate is wanted
	certificate := certified.TLS.Certificates[0]
	guide := regexp.MustCompile("(?s)```nginx\n(.*?)```").FindSubmatch(lo.Must(os.ReadFile("../../../../../docs/host/proxy.md")))[1]
	server := strings.NewReplacer(
		"listen 443", "listen "+guides, "127.0.0.1:8025", judge, "/etc/letsencrypt/live/umpire.example.org", dir, "/var/log/nginx", dir,
	).Replace(string(guide))
	for name, text := range map[string][]byte{
		"fullchain.pem": pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]}),
		"privkey.pem":   pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: lo.Must(x509.MarshalPKCS8PrivateKey(certificate.PrivateKey))}),
		"nginx.conf": fmt.Appendf(nil, `daemon off; master_process off; pid nginx.pid; events {}
			http {
				access_log off;
				client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
				%s
				server { listen %s; location / { proxy_pass http://%s; } }
			}`, server, careless, judge),
	} {
		lo.Must0(os.WriteFile(filepath.Join(dir, name), text, 0o600))
	}
	nginx := exec.CommandContext(t.Context(), "nginx", "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr, nginx.Cancel = t.Output(), func() error { return nginx.Process.Signal(syscall.SIGTERM) }
	lo.Must0(nginx.Start())
	t.Cleanup(func() { _ = nginx.Wait() })
	if _, _, err := lo.AttemptWithDelay(200, 50*time.Millisecond, func(int, time.Duration) error {
		conn, err := net.Dial("tcp", careless)
		if err == nil {
			conn.Close()
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	client := certified.Client()
	client.Jar = lo.Must(cookiejar.New(nil))
	return client
}

func TestIntegrationAPlayerSignsInThroughTheGuidesProxy(t *testing.T) {
	addresses := unusedAddresses(3)
	site, careless, direct := "https://"+addresses[0], "http://"+addresses[1], "http://"+addresses[2]
	h := &host{t: t}
	h.s = lo.Must(Open(Config{
		Dir: t.TempDir(), SMTPListen: "127.0.0.1:0", IMAPListen: "127.0.0.1:0", WebListen: addresses[2],
		Settings: config.Settings{WebURL: site}, Log: slog.New(slog.DiscardHandler),
	}))
	h.run()
	t.Cleanup(h.stop)
	client := startNginx(t, addresses[0], addresses[1], addresses[2])
	var cookies []*http.Cookie
	want := func(status int, url, body, host string) string {
		t.Helper()
		request := lo.Must(http.NewRequestWithContext(t.Context(), lo.Ternary(body == "", "GET", "POST"), url, strings.NewReader(body)))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		if request.Host = host; host == "" && strings.HasPrefix(url, site) {
			request.Header.Set("Origin", site)
		}
		response, err := client.Do(request)
		h.check(err)
		defer response.Body.Close()
		text := string(lo.Must(io.ReadAll(response.Body)))
		if response.StatusCode != status {
			t.Fatalf("%s gives %d, want %d:\n%.1000s", url, response.StatusCode, status, text)
		}
		cookies = append(cookies, response.Cookies()...)
		return text
	}

	board := site + h.startGame("malaya", "japan", "commonwealth")
	replyTo := h.inbox[len(h.inbox)-1].ReplyTo
	want(200, board+"link", `{"address": "`+alice+`"}`, "")
	link, token, _ := strings.Cut(h.awaitSignInLink(), "#")
	want(200, link, "", "")
	want(200, link, `{"token": "`+token+`"}`, "")
	if c := cookies[0]; !c.Secure || !c.HttpOnly || c.SameSite != http.SameSiteStrictMode || site+c.Path != board {
		t.Errorf("the cookie is %s", c)
	}
	if turn := want(200, board+"turn", "{}", ""); !strings.Contains(turn, replyTo) {
		t.Errorf("the board has no reply address: %.1000s", turn)
	}

	want(200, direct+"/mailbox", "", "")
	for _, host := range []string{"", "localhost", addresses[2]} {
		want(404, site+"/mailbox", "", host)
		want(404, site+"/metrics", "", host)
		want(403, careless+"/mailbox", "", host)
		want(403, careless+"/mailbox", "mail=0&text=HELP", host)
		want(403, board+"send", `{"text": "PASS"}`, host)
		want(403, board+"link-by-mailbox", `{"address": "`+alice+`"}`, host)
	}
}
