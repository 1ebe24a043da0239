//go:build integration

package simulation

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/e2e/natstest"
	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

var buildDir string

func TestMain(m *testing.M) {
	buildDir = lo.Must(os.MkdirTemp("", "umpire-build-"))
	defer os.RemoveAll(buildDir)
	m.Run()
}

var binary = sync.OnceValue(func() string {
	path := filepath.Join(buildDir, "umpire")
	if out, err := exec.Command("go", "build", "-o", path, "umpire/cmd/umpire").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, out))
	}
	return path
})

const accountConfig = `address = %q
creators = ["*"]
ignore_before = 2020-01-01T00:00:00Z
login.password_file = "password"
[imap]
host = "127.0.0.1"
port = %s
security = "none"
[smtp]
host = "127.0.0.1"
port = %s
security = "none"
per_minute = 0
per_day = 0
`

// server is the real `umpire serve` on one data folder, with players who write to it.
type server struct {
	*testing.T
	dir   string
	flags []string
	// process is that of the present run. Its output goes to log, and exited is
	// closed when it has ended.
	process *os.Process
	log     string
	exited  chan struct{}

	players *players
	sender  *mailer.Sender
	inbox   *mailer.Inbox
	cursor  mailer.Cursor
}

// newServer gives the judge an account at a mail server that outlives it.
func newServer(t *testing.T, dir string) *server {
	t.Helper()
	const address = "judge@example.org"
	office := lo.Must(mailer.OpenPostOffice(t.TempDir(), "127.0.0.1:0", "127.0.0.1:0"))
	t.Cleanup(func() { office.Close() })
	account := office.Account(playersAddress)
	lo.Must0(os.WriteFile(config.Path(dir), fmt.Appendf(nil, accountConfig, address, port(account.IMAP), port(account.SMTP)), 0o600))
	lo.Must0(os.WriteFile(filepath.Join(dir, "password"), []byte(account.Password), 0o600))
	return newProcess(t, dir, address, account)
}

// newServerWithOffice has the built-in post office die with the judge.
func newServerWithOffice(t *testing.T) *server {
	t.Helper()
	account := mailer.Account{Address: playersAddress, Password: "umpire", SMTP: natstest.FreeAddress(t), IMAP: natstest.FreeAddress(t)}
	return newProcess(t, t.TempDir(), judge.Address, account, "--smtp-listen", account.SMTP, "--imap-listen", account.IMAP)
}

func port(address string) string { return address[strings.LastIndex(address, ":")+1:] }

// serverMaster is put into each server's folder, so that the tests can read its Message-IDs.
var serverMaster = []byte("the master key of a test server")

func newProcess(t *testing.T, dir, address string, account mailer.Account, flags ...string) *server {
	t.Helper()
	db := lo.Must(store.Open(filepath.Join(dir, datadir.Database)))
	lo.Must0(db.Commit(store.Batch{Records: map[string][]byte{record.Master: serverMaster}}))
	lo.Must0(db.Close())
	s := &server{
		T: t, dir: dir, flags: flags, log: filepath.Join(t.TempDir(), "log"),
		sender: mailer.NewSender(account), inbox: mailer.NewInbox(account),
	}
	s.players = &players{rand: rand.New(rand.NewPCG(*firstSeed, 0)), lookAt: s.lookAt, judge: address, immediate: true}
	t.Cleanup(func() {
		s.sender.Close()
		s.inbox.Close()
		if s.process != nil {
			s.kill()
		}
		if output := s.output(); t.Failed() {
			t.Logf("the judge's last words:\n%s", output[max(0, len(output)-3000):])
		}
	})
	return s
}

func (s *server) start() {
	log := lo.Must(os.Create(s.log))
	defer log.Close()
	cmd := exec.Command(binary(), append([]string{"serve", "--data", s.dir, "--web-listen", "127.0.0.1:0"}, s.flags...)...)
	cmd.Stdout, cmd.Stderr = log, log
	lo.Must0(cmd.Start())
	exited := make(chan struct{})
	s.process, s.exited = cmd.Process, exited
	go func() {
		_ = cmd.Wait() // it is meant to be killed
		close(exited)
	}()
}

func (s *server) kill() {
	_ = s.process.Kill() // it may be dead already
	<-s.exited
}

func (s *server) running() bool {
	select {
	case <-s.exited:
		return false
	default:
		return true
	}
}

// output is what the present run has printed.
func (s *server) output() string {
	output, _ := os.ReadFile(s.log) // there is none before the first
	return string(output)
}

// logs gives nil while the judge is starting, when opening its file would lock it out.
func (s *server) logs(names ...string) map[string][]events.Event {
	if s.running() && !strings.Contains(s.output(), "Umpire is serving") {
		return nil
	}
	folder, err := control.Open(s.dir)
	if err != nil {
		return nil
	}
	defer folder.Close()
	if names == nil {
		names, _ = folder.Games() // the oracle misses a game that is not listed
	}
	logs := map[string][]events.Event{}
	for _, name := range names {
		if logs[name], err = folder.Log(name); err != nil {
			return nil
		}
	}
	return logs
}

func (s *server) lookAt(game string) *adjudicator.Game {
	if log := s.logs(game)[game]; log != nil {
		return lo.Must(library.Replay(log))
	}
	return nil
}
