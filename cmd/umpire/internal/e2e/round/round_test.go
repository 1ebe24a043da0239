//go:build linux

// Package round measures the CPU time that a whole umpire serve spends on a round of a game.
// It runs the program, and not its packages, so that two releases can be compared.
package round

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/procfs"
	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/exportfile"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/mailer"
)

// quiet is how long the program must be idle before all mail counts as sent.
const quiet = time.Second

// trial is the first rounds of a game. With doneApart, each DONE comes in a mail of its own.
type trial struct {
	scenario  string
	options   []string
	rounds    int
	doneApart bool
}

func BenchmarkWorldRound(b *testing.B) {
	b.Run("together", trial{scenario: "world-1942", rounds: 3}.run)
	b.Run("apart", trial{scenario: "world-1942", rounds: 3, doneApart: true}.run)
}

func BenchmarkFog(b *testing.B) {
	for _, scenario := range []string{"malaya", "barbarossa", "atlantic"} {
		b.Run(scenario+"/off", trial{scenario: scenario, rounds: 6}.run)
		b.Run(scenario+"/on", trial{scenario: scenario, rounds: 6, options: []string{"OPTION fog on"}}.run)
	}
}

// run has a person in each seat mail the stand-in's orders. It runs $UMPIRE_PROGRAM, or else builds the program.
func (t trial) run(b *testing.B) {
	program := os.Getenv("UMPIRE_PROGRAM")
	if program == "" {
		program = filepath.Join(b.TempDir(), "umpire")
		lo.Must0(exec.CommandContext(b.Context(), "go", "build", "-o", program, "umpire/cmd/umpire").Run())
	}
	for b.Loop() {
		t.play(b, serve(b, program))
	}
}

func (t trial) play(b *testing.B, s *server) {
	b.Helper()
	ctx, library := b.Context(), adjudicator.NewLibrary(nil)
	seats := lo.Must(library.Scenario(t.scenario)).Describe().Seats
	players := lo.SliceToMap(seats, func(seat string) (string, *player) { return seat, s.newPlayer(b, seat) })
	gamemaster, setUp := s.newPlayer(b, "gm"), append([]string{"CREATE game " + t.scenario}, t.options...)
	for _, seat := range seats {
		setUp = append(setUp, "SEAT "+seat+" "+players[seat].address)
	}
	gamemaster.ask(ctx, append(setUp, "START")...)
	gamemaster.ask(ctx, "CONFIRM")
	s.settle()
	for _, p := range players {
		p.read(ctx)
	}

	var seconds, phases, mails float64
	nextRound := regexp.MustCompile(fmt.Sprintf(`^(round|turn) %d\b`, t.rounds+1))

	for stage := ""; ; phases++ {
		g := lo.Must(library.Replay(lo.Must(exportfile.Read(bytes.NewReader(s.export(ctx))))))
		summary := g.Summary()
		if summary.Stage == stage {
			b.Fatalf("the game is stuck at %s:\n%s", stage, players[summary.Awaited[0]].latest.Text)
		}
		if stage = summary.Stage; nextRound.MatchString(stage) {
			break
		}
		before := s.cpuSeconds()
		for _, seat := range summary.Awaited {
			orders, _ := g.StandIn(seat)
			switch p := players[seat]; {
			case !slices.ContainsFunc(orders, func(line string) bool { return !strings.HasPrefix(line, "STANDING") }):
				p.ask(ctx, append(orders, "PASS")...)
			case t.doneApart:
				p.ask(ctx, orders...)
				p.ask(ctx, "DONE")
			default:
				p.ask(ctx, append(orders, "DONE")...)
			}
		}
		mails += float64(s.settle())
		seconds += s.cpuSeconds() - before
	}
	rounds := float64(t.rounds)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(seconds*1000/rounds, "cpu-ms/round")
	b.ReportMetric(seconds*1000/phases, "cpu-ms/phase")
	b.ReportMetric(float64(lo.Must(s.process.NewStatus()).VmHWM)/1e6, "peak-MB")
	b.ReportMetric(phases/rounds, "phases/round")
	b.ReportMetric(mails/rounds, "mails/round")
}

// logEntry is a line of the program's log.
type logEntry struct{ Msg, IMAP, SMTP string }

// server is a running umpire serve, with its post office.
type server struct {
	program, dir string
	process      procfs.Proc
	log          chan logEntry
	serving      logEntry
}

func serve(b *testing.B, program string) *server {
	b.Helper()
	s := &server{program: program, dir: b.TempDir(), log: make(chan logEntry, 1000)}
	// The daily backup is no part of a round.
	lo.Must0(os.WriteFile(filepath.Join(s.dir, config.Name), []byte(`backup.every = "never"`), 0o600))
	cmd := exec.CommandContext(b.Context(), program, "serve", "--data", s.dir, "--log-format", "json",
		"--smtp-listen", "127.0.0.1:0", "--imap-listen", "127.0.0.1:0", "--web-listen", "127.0.0.1:0")
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	lines := bufio.NewScanner(lo.Must(cmd.StderrPipe()))
	lo.Must0(cmd.Start())
	b.Cleanup(func() { _ = cmd.Wait() }) // its error is that the context has ended
	go func() {
		defer close(s.log)
		for lines.Scan() {
			var entry logEntry
			if json.Unmarshal(lines.Bytes(), &entry) == nil {
				s.log <- entry
			}
		}
	}()
	for s.serving = range s.log {
		if s.serving.Msg == "serving" {
			s.process = lo.Must(procfs.NewProc(cmd.Process.Pid))
			return s
		}
	}
	b.Fatalf("%s did not start", program)
	return nil
}

// settle waits until the program is idle, and counts the mails that it has sent.
func (s *server) settle() (sent int) {
	for {
		before := s.cpuSeconds()
		select {
		case entry, running := <-s.log:
			lo.Must0(running, "the program has ended")
			if entry.Msg == "mail sent" {
				sent++
			}
		case <-time.After(quiet):
			if s.cpuSeconds()-before < 0.015 { // a tick of the clock at most
				return sent
			}
		}
	}
}

func (s *server) cpuSeconds() float64 { return lo.Must(s.process.Stat()).CPUTime() }

func (s *server) export(ctx context.Context) []byte {
	return lo.Must(exec.CommandContext(ctx, s.program, "export", "game", "--data", s.dir).Output())
}

// player reads all their mail, and replies to the latest.
type player struct {
	address string
	sender  *mailer.Sender
	inbox   *mailer.Inbox
	cursor  mailer.Cursor
	latest  client.Received
	sent    int
	// answered is set once their last mail has had its answer.
	answered bool
}

func (s *server) newPlayer(b *testing.B, name string) *player {
	b.Helper()
	address := name + "@example.org"
	account := mailer.Account{Address: address, Username: address, Password: "umpire", IMAP: s.serving.IMAP, SMTP: s.serving.SMTP}
	p := &player{address: address, sender: mailer.NewSender(account), inbox: mailer.NewInbox(account)}
	b.Cleanup(p.sender.Close)
	b.Cleanup(p.inbox.Close)
	return p
}

func (p *player) messageID() string { return fmt.Sprint(p.sent, ".", p.address) }

func (p *player) read(ctx context.Context) {
	lo.Must0(p.inbox.Fetch(ctx, p.cursor, func(a mailer.Arrival) (err error) {
		p.cursor, p.answered = a.Cursor, p.answered || mailer.ReadHeader(a.Raw).InReplyTo == p.messageID()
		p.latest, err = client.Open(a.Raw)
		return err
	}))
}

// ask types some lines above the quoted mail, and waits for the answer.
func (p *player) ask(ctx context.Context, lines ...string) {
	p.read(ctx)
	p.sent, p.answered = p.sent+1, false
	reply := client.Draft{
		From: p.address, To: cmp.Or(p.latest.ReplyTo, judge.Address), Subject: "Re: " + p.latest.Subject, Date: time.Now(),
		MessageID: p.messageID(), InReplyTo: p.latest.MessageID, Text: strings.Join(lines, "\n"), Quoted: p.latest.Text,
	}
	lo.Must0(p.sender.Send(ctx, reply.From, reply.To, lo.Must(reply.Bytes())))
	for p.read(ctx); !p.answered; p.read(ctx) {
		lo.Must0(p.inbox.Wait(ctx))
	}
}
