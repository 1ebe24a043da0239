//go:build integration && unix

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/mailer"
)

// daemon is umpire serve with the built-in post office.
type daemon struct {
	*testing.T
	cmd *exec.Cmd
	log *bufio.Scanner
	// line gathers the fields of the log's lines.
	line struct{ Msg, IMAP, SMTP string }
}

func startDaemon(t *testing.T, dir string) *daemon {
	t.Helper()
	const anyPort = "127.0.0.1:0"
	d := &daemon{T: t, cmd: exec.CommandContext(t.Context(), "umpire", "serve", "--data", dir, "--log-format", "json", "--log-level", "debug",
		"--smtp-listen", anyPort, "--imap-listen", anyPort, "--web-listen", anyPort)}
	log, err := d.cmd.StderrPipe()
	must(t, err)
	must(t, d.cmd.Start())
	d.log = bufio.NewScanner(log)
	d.readUntil("serving")
	return d
}

// readUntil also checks that each line is JSON, and has no key.
func (d *daemon) readUntil(message string) {
	d.Helper()
	for d.log.Scan() {
		if line := d.log.Text(); json.Unmarshal([]byte(line), &d.line) != nil || keys.Redact(line) != line {
			d.Errorf("the log has: %s", line)
		}
		if d.line.Msg == message {
			return
		}
	}
	d.Fatalf("the log has ended without %q", message)
}

func (d *daemon) account(address string) mailer.Account {
	return mailer.Account{Address: address, Username: address, Password: "umpire", IMAP: d.line.IMAP, SMTP: d.line.SMTP}
}

func (d *daemon) terminate() {
	d.Helper()
	must(d.T, d.cmd.Process.Signal(syscall.SIGTERM))
	d.readUntil("stopped")
	must(d.T, d.cmd.Wait())
}

func TestIntegrationSIGTERMSendsNothingTwice(t *testing.T) {
	const stops, mailsEach = 8, 12
	dir := t.TempDir()
	player := func(n int) string { return fmt.Sprintf("player%d@example.org", n) }
	for stop := range stops {
		d := startDaemon(t, dir)
		sender := mailer.NewSender(d.account(player(0)))
		for n := stop * mailsEach; n < (stop+1)*mailsEach; n++ {
			text := fmt.Sprintf("CREATE game%d malaya", n) // the answer carries a key
			raw, err := client.Draft{From: player(n), To: judge.Address, Text: text, Date: time.Now(), MessageID: player(n)}.Bytes()
			must(t, err)
			must(t, sender.Send(t.Context(), player(n), judge.Address, raw))
		}
		sender.Close()
		time.Sleep(time.Duration(stop*stop) * time.Millisecond)
		d.terminate()
	}

	d := startDaemon(t, dir)
	defer d.terminate()
	answers := func(n int) (count int) {
		inbox := mailer.NewInbox(d.account(player(n)))
		defer inbox.Close()
		must(t, inbox.Fetch(t.Context(), mailer.Cursor{}, func(mailer.Arrival) error {
			count++
			return nil
		}))
		return count
	}
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(100 * time.Millisecond) {
		answered := answers(stops*mailsEach-1) > 0
		if out, _ := umpireOn(t, dir, "status", "--json"); answered && strings.Contains(out, `"unsent":0`) {
			break
		}
	}
	for n := range stops * mailsEach {
		if got := answers(n); got != 1 {
			t.Errorf("%s has %d answers", player(n), got)
		}
	}
}
