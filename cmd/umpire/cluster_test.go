//go:build integration && unix

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/e2e/natstest"
	"umpire/cmd/umpire/internal/host/broker"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/service"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/cmd/umpire/internal/rehearsal/demo"
	"umpire/cmd/umpire/internal/scenariofile"
	"umpire/mailer"
)

// cluster is three NATS servers that ask for a password and a certificate.
type cluster struct {
	*testing.T
	nodes     []*natstest.Node
	urls      string
	cert, key string
}

func (c *cluster) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func newCluster(t *testing.T) *cluster {
	t.Helper()
	c := &cluster{T: t}
	c.cert, c.key = natstest.Certificate(t)
	tls, routes := natstest.TLS(c.cert, c.key), []string{natstest.FreeAddress(t), natstest.FreeAddress(t), natstest.FreeAddress(t)}
	var urls []string
	for i, route := range routes {
		node := natstest.Start(t, fmt.Sprintf("server_name: n%d\n%s%scluster {\nname: club\nlisten: %q\nroutes: [\"nats://%s\"]\n%[2]s}",
			i, tls, natstest.Users(t, "../../docs"), route, strings.Join(routes, `", "nats://`)))
		c.nodes, urls = append(c.nodes, node), append(urls, node.URL)
	}
	c.urls = strings.Join(urls, ",")
	return c
}

// folder makes a data folder with nothing but the way to the cluster.
func (c *cluster) folder() string {
	dir := c.TempDir()
	c.check(os.WriteFile(filepath.Join(dir, "nats-password"), []byte(natstest.Password), 0o600))
	c.check(os.WriteFile(config.Path(dir), fmt.Appendf(nil, `[nats]
workers_only = true
username = "umpire"
password_file = "nats-password"
ca_file = %q
cert_file = %[1]q
key_file = %q
`, c.cert, c.key), 0o600))
	return dir
}

// serve runs a judge that sends no mail itself.
func (c *cluster) serve() *service.Service {
	dir := c.folder()
	settings, err := config.Open(dir)
	c.check(err)
	c.check(natsFlag{NATS: c.urls}.apply(&settings))
	s, err := service.Open(service.Config{
		Dir: dir, Settings: settings, SMTPListen: "127.0.0.1:0", IMAPListen: "127.0.0.1:0", Log: slog.New(slog.NewTextHandler(c.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})),
	})
	c.check(err)
	ended := make(chan error)
	go func() { ended <- s.Run(c.Context()) }()
	c.Cleanup(func() { c.check(errors.Join(<-ended, s.Close())) })
	return s
}

// mailerProcess is an umpire mailer in a process of its own.
type mailerProcess struct {
	*exec.Cmd
	dir, logFile string
}

func (c *cluster) startMailer(s *service.Service) *mailerProcess {
	w := &mailerProcess{dir: c.folder(), logFile: filepath.Join(c.TempDir(), "log")}
	log, err := os.Create(w.logFile)
	c.check(err)
	defer log.Close()
	w.Cmd = exec.Command("umpire", "mailer", "--data", w.dir, "--nats", c.urls, "--smtp", s.Office.Account(judge.Address).SMTP)
	w.Stderr = log
	c.check(w.Start())
	c.Cleanup(func() {
		if _, _ = w.Process.Kill(), w.Wait(); c.Failed() {
			c.Logf("a mailer's log:\n%s", w.log())
		}
	})
	return w
}

func (w *mailerProcess) log() string {
	text, _ := os.ReadFile(w.logFile)
	return string(text)
}

func (w *mailerProcess) sent() int { return strings.Count(w.log(), "mail sent") }

// results reads the public results as a bot that comes late would.
func (c *cluster) results(phases int) (all []view.Phase) {
	conn, err := nats.Connect(c.urls, nats.UserInfo("bot", natstest.Password), nats.RootCAs(c.cert), nats.ClientCert(c.cert, c.key))
	c.check(err)
	defer conn.Close()
	js, err := jetstream.New(conn)
	c.check(err)
	var consumer jetstream.Consumer
	natstest.Until(c, "a consumer", func() bool { // it may be placed on the server that is down
		consumer, err = js.CreateOrUpdateConsumer(c.Context(), "UMPIRE_RESULTS", jetstream.ConsumerConfig{Durable: "bot", FilterSubject: "umpire.result.demo"})
		return err == nil
	})
	for len(all) < phases {
		msg, err := consumer.Next()
		c.check(err)
		var result view.Replay
		c.check(json.Unmarshal(msg.Data(), &result))
		all = append(all, result.Phases...)
	}
	return all
}

// mailbox returns someone's mail in the order of arrival, less second copies,
// which must be the same as the first.
func (c *cluster) mailbox(account mailer.Account) (texts []string) {
	inbox, seen := mailer.NewInbox(account), map[string]string{}
	defer inbox.Close()
	c.check(inbox.Fetch(c.Context(), mailer.Cursor{}, func(a mailer.Arrival) error {
		mail, err := client.Open(a.Raw)
		if first, again := seen[mail.MessageID]; !again {
			seen[mail.MessageID], texts = mail.Text, append(texts, mail.Text)
		} else if first != mail.Text {
			c.Errorf("two copies of %q differ", mail.Subject)
		}
		return err
	}))
	return texts
}

func TestIntegrationAGameOutlivesANodeAndAMailer(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	s := c.serve()
	doomed, survivor := c.startMailer(s), c.startMailer(s)
	scenario, err := scenariofile.OpenPlayable(t.TempDir(), "malaya")
	c.check(err)
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	played := make(chan error, 1)
	go func() {
		_, err := (&demo.Demo{Service: s, Scenario: scenario, Out: io.Discard}).Play(ctx)
		played <- err
	}()

	natstest.Until(t, "mail from both", func() bool { return doomed.sent() >= 3 && survivor.sent() >= 3 })
	// Frozen first, it is handed a mail and dies with it.
	c.check(doomed.Process.Signal(syscall.SIGSTOP))
	time.Sleep(time.Second)
	c.check(doomed.Process.Kill())
	natstest.Until(t, "the stream's leader", func() bool {
		i := slices.IndexFunc(c.nodes, func(n *natstest.Node) bool { return n.JetStreamIsStreamLeader("$G", "UMPIRE_NOTICES") })
		if i >= 0 {
			c.nodes[i].Stop()
		}
		return i >= 0
	})
	before := survivor.sent()
	c.check(<-played)
	c.check(survivor.Process.Signal(syscall.SIGTERM))
	if err := survivor.Wait(); err != nil || survivor.sent() < before+10 {
		t.Errorf("the second mailer sent %d mails before the failures and %d in all, and ended with %v", before, survivor.sent(), err)
	}

	game, err := s.Judge.Game("demo")
	c.check(err)
	phases := c.results(game.Audit().Phases)
	for _, who := range []string{"gamemaster", "japan", "commonwealth"} {
		unread := c.mailbox(s.Office.Account(who + "@demo.test"))
		for i, phase := range phases {
			at := slices.IndexFunc(unread, func(text string) bool { return strings.Contains(text, fmt.Sprintf("secret %d:", phase.Number)) })
			if at < 0 || phase.Number != i+1 {
				t.Fatalf("%s has no report of phase %d in its place, or its result has the number %d\n%s", who, i+1, phase.Number, unread[len(unread)-3])
			}
			unread = unread[at:]
		}
	}
	if files, _ := os.ReadDir(survivor.dir); len(files) != 2 || strings.Contains(survivor.log(), natstest.Password) {
		t.Errorf("a mailer's folder has %v, or its log has the password", files)
	}
}

func TestIntegrationTheDoctorMissesAQuorum(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.serve()
	settings, err := natsFlag{c.urls}.openSettings(c.folder())
	c.check(err)
	natstest.Until(t, "three copies", func() bool {
		found, _ := broker.Check(t.Context(), service.BrokerConfig(settings.NATS))
		return strings.Contains(found, "3 of 3")
	})
	for _, n := range c.nodes {
		if !n.JetStreamIsStreamLeader("$G", "UMPIRE_NOTICES") {
			n.Stop()
		}
	}
	time.Sleep(4 * time.Second) // past a few heartbeats, and before the leader steps down
	if found, err := broker.Check(t.Context(), service.BrokerConfig(settings.NATS)); err == nil {
		t.Errorf("with one server of three, it finds: %s", found)
	}
}
