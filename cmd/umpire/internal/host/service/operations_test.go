package service

import (
	"errors"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/backup"
	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/disk"
	"umpire/mailer"
	"umpire/store"
)

// startKota serves a folder, and plays Japan there against the stand-in.
func startKota(t *testing.T, dir string) *host {
	t.Helper()
	h := &host{t: t, dir: dir}
	h.open()
	h.run()
	t.Cleanup(func() { h.stop() })
	h.reply("CREATE kota malaya\nSEAT japan me\nSEAT commonwealth STAND-IN\nSTART")
	h.await("Please CONFIRM")
	h.reply("CONFIRM")
	h.await("welcome")
	return h
}

func (h *host) backUp(path string) {
	folder, err := control.Open(h.dir)
	h.check(err)
	defer folder.Close()
	_, err = backup.Save(h.t.Context(), path, folder.Backup, func(int64) {})
	h.check(err)
}

func TestARestoreReadsTheInboxAgainAndRollsTheSameDice(t *testing.T) {
	h, file := startKota(t, t.TempDir()), filepath.Join(t.TempDir(), "hot.zip")
	h.backUp(file)
	h.reply("NEW KEY")
	h.await("accepted")
	h.reply("SAIL 56 Regt to Kota Bharu\nDONE")
	dice := regexp.MustCompile(`(?m)^\s*(secret|luck|die) .*$`)
	first := dice.FindAllString(h.await("Turn 2, Japan: YOUR MOVE"), -1)
	h.stop()

	// The database is lost and the mail server is not.
	h.check(os.Remove(filepath.Join(h.dir, datadir.Database)))
	_, err := backup.Restore{File: file, Dir: h.dir, Progress: func(int64) {}}.Run(t.Context())
	h.check(err)
	h.inbox = nil
	h.open()
	h.run()
	if told := h.await("restored from a backup"); !strings.Contains(told, "turn 2,") {
		t.Errorf("the player is told:\n%s", told)
	}
	var again []string
	for _, mail := range h.inbox {
		if strings.Contains(mail.Subject, "Turn 2, Japan: YOUR MOVE") {
			again = dice.FindAllString(mail.Text, -1)
		}
	}
	if len(first) < 3 || !slices.Equal(first, again) {
		t.Fatalf("the dice were %q, and are now %q", first, again)
	}
	h.reply("PASS")
	h.await("Turn 3, Japan: YOUR MOVE")
}

func TestAllInAFolderIsItsOwnersAlone(t *testing.T) {
	dir := t.TempDir()
	scenario := filepath.Join(dir, "scenarios", "notes.txt")
	if err := errors.Join(os.Chmod(dir, 0o755), os.Mkdir(filepath.Dir(scenario), 0o755), os.WriteFile(scenario, nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	h := startKota(t, dir)
	h.check(h.s.backUpIfDue(t.Context(), time.Now()))
	h.backUp(filepath.Join(dir, "hot.zip"))
	_, err := backup.Restore{File: filepath.Join(dir, "hot.zip"), Dir: filepath.Join(dir, "restored"), Progress: func(int64) {}}.Run(t.Context())
	h.check(err)
	var seen []string
	h.check(filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode()&disk.Others != 0 {
			t.Errorf("%s is %v", path, info.Mode())
		}
		seen = append(seen, filepath.ToSlash(path))
		return err
	}))
	for _, part := range []string{"backups/umpire-", "umpire.sock", "restored/postoffice/mail.db", "restored/scenarios/notes.txt"} {
		if !strings.Contains(strings.Join(seen, " "), part) {
			t.Errorf("no %s in %v", part, seen)
		}
	}
}

// awaitPage asks for a page until it has that status and text.
func (h *host) awaitPage(path string, status int, text string) (body string) {
	h.t.Helper()
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(20 * time.Millisecond) {
		response, err := http.Get(h.s.Site + path)
		h.check(err)
		data, err := io.ReadAll(response.Body)
		h.check(errors.Join(err, response.Body.Close()))
		if body = string(data); response.StatusCode == status && strings.Contains(body, text) {
			return body
		}
	}
	h.t.Fatalf("%s has no %q:\n%s", path, text, body)
	return ""
}

func TestHealthAndMetricsTellCausesAndNoNames(t *testing.T) {
	h := startKota(t, t.TempDir())
	h.stop()
	serviceConfig := h.s.config
	serviceConfig.WebListen = "127.0.0.1:0"
	serve := func() {
		var err error
		h.s, err = Open(serviceConfig)
		h.check(err)
		h.run()
	}
	serve()
	h.awaitPage("/healthz", http.StatusOK, "ok")
	_ = h.s.observeCommit(store.Batch{}, func() error { return &fs.PathError{Op: "write", Path: h.dir, Err: syscall.ENOSPC} })
	public := h.awaitPage("/metrics", http.StatusOK, `umpire_failures_total{work="commit"} 1`)
	h.reply("STATUS") // a commit that works
	h.awaitPage("/healthz", http.StatusOK, "ok")
	public += h.awaitPage("/metrics", http.StatusOK, "umpire_mails_received_total 1")
	h.awaitPage("/metrics", http.StatusOK, `umpire_games{state="running"} 0`)
	h.await("kota")
	h.reply("PUBLISH")
	h.await("CONFIRM")
	h.reply("CONFIRM")
	h.awaitPage("/metrics", http.StatusOK, `umpire_games{state="running"} 1`)
	h.stop()

	// This server hangs up on everyone.
	server, err := net.Listen("tcp", "127.0.0.1:0")
	h.check(err)
	defer server.Close()
	go func() {
		for conn, err := server.Accept(); err == nil; conn, err = server.Accept() {
			conn.Close()
		}
	}()
	const address = "judge@example.org"
	serviceConfig.Settings = config.Settings{
		Inbound: config.Inbound{Address: address}, Account: mailer.Account{Address: address, IMAP: server.Addr().String(), SMTP: server.Addr().String()},
	}
	serve()
	_, raw := h.draft("HELP")
	h.check(h.s.Judge.Receive(mailer.Arrival{Time: time.Now(), Raw: raw}, time.Now()))
	h.awaitPage("/healthz", http.StatusServiceUnavailable, "The inbox cannot be read: the mail server is out of reach.")
	public += h.awaitPage("/healthz", http.StatusServiceUnavailable, "No mail is going out: the mail server is out of reach.")
	public += h.awaitPage("/metrics", http.StatusOK, "umpire_healthy 0")
	for _, private := range []string{"kota", "@", "127.0.0.1", h.dir} {
		if strings.Contains(public, private) {
			t.Errorf("anyone can read %q in:\n%s", private, public)
		}
	}
	folder, err := control.Open(h.dir)
	h.check(err)
	defer folder.Close()
	report, err := folder.Status()
	if h.check(err); !report.Served || report.Unsent == 0 || len(report.Attention) != 3 ||
		!strings.Contains(report.Attention[2], "umpire.toml is missing") {
		t.Errorf("the status is %+v", report)
	}
}
