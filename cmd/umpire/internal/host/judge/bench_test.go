//go:build unix

package judge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"log/slog"
	"math"
	"mime/quotedprintable"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/events"
	"umpire/mailer"
	"umpire/templates"
)

// What the benchmarks behind docs/develop/measurements.md share: players who write as
// real ones do, and a stopwatch.

// halfGames has about half the phases of a whole game, for each scenario measured.
var halfGames = []struct {
	scenario string
	phases   int
}{{"malaya", 8}, {"east-front", 146}, {"atlantic", 24}, {"world-1939", 70}, {"world-1942", 42}}

const gm = "gm@example.org"

var startTime = time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// benchPlayers write to a judge that has a fixed master key, so the same mails give the same game.
type benchPlayers struct {
	j    *Judge
	b    *testing.B
	uid  uint32
	last map[string]events.Notice
	// terse players delete the quoted mail, and write plain text.
	terse bool
}

func openBench(b *testing.B, dir string) *benchPlayers {
	b.Helper()
	j, err := Open(Config{Dir: dir, Master: []byte("figures"), Log: slog.New(slog.DiscardHandler)})
	must(b, err)
	return &benchPlayers{j: j, b: b, last: map[string]events.Notice{}}
}

func (p *benchPlayers) receive(raw []byte, now time.Time) {
	p.uid++
	must(p.b, p.j.Receive(mailer.Arrival{Cursor: mailer.Cursor{Validity: 1, UID: p.uid}, Time: now, Raw: raw}, now))
}

// forgetOutbox does in one commit what the relay would do before the next mail.
func (p *benchPlayers) forgetOutbox() {
	t := p.j.begin(startTime)
	t.batch.Sent = lo.Map(lo.Must(p.j.Envelopes(0, math.MaxInt)), func(n events.Notice, _ int) uint64 { return n.ID })
	must(p.b, t.commit())
}

// collect empties the outbox. The mail that someone answers is their last, but
// a receipt does not take the place of a report that told them to act.
func (p *benchPlayers) collect() {
	notices, err := p.j.Outbox(0, p.j.Unsent())
	must(p.b, err)
	p.forgetOutbox()
	for _, n := range notices {
		if n.Deadline || !p.last[n.To].Deadline {
			p.last[n.To] = n
		}
	}
}

// replyHeader is the header of a reply, with the 4 KB that Gmail's servers add.
func replyHeader(n events.Notice, id string) []byte {
	trace := strings.Repeat("\r\n        "+strings.Repeat("Zm9sZGVk", 9), 8)
	var header bytes.Buffer
	for _, name := range []string{"Received", "ARC-Seal", "ARC-Message-Signature", "DKIM-Signature", "X-Google-DKIM-Signature", "X-Gm-Message-State"} {
		fmt.Fprintf(&header, "%s: v=1; b=%s\r\n", name, trace)
	}
	fmt.Fprintf(&header, "Delivered-To: %s\r\nTo: Umpire <%[1]s>\r\nFrom: A Player <%s>\r\n", cmp.Or(n.ReplyTo, Address), n.To)
	fmt.Fprintf(&header, "Message-ID: <%s@mail.example.org>\r\nIn-Reply-To: <%s>\r\nReferences: <%s> <%[2]s>\r\n", id, n.MessageID, n.Thread)
	header.WriteString("Date: Mon, 4 Jan 2027 09:00:00 +0000\r\nSubject: Re: [" + n.Game + "] YOUR MOVE\r\nMIME-Version: 1.0\r\n" +
		"Content-Type: multipart/alternative; boundary=\"=_part\"\r\n\r\n")
	return header.Bytes()
}

// replyBody is the body of a reply as Gmail writes it: the typed lines above the
// whole of the judge's mail, once as text and once as HTML.
func replyBody(b *testing.B, n events.Notice, typed []string) []byte {
	b.Helper()
	var report view.Report
	if n.Report != nil {
		must(b, json.Unmarshal(n.Report, &report))
	}
	const wrote = "On Mon, Jan 4, 2027 at 9:00 AM Umpire <" + Address + "> wrote:"
	text := strings.Join(typed, "\n")
	var body bytes.Buffer
	for _, part := range [][2]string{
		{"plain", text + "\n\n" + wrote + "\n\n> " + strings.ReplaceAll(templates.Text(report), "\n", "\n> ")},
		{"html", `<div dir="ltr">` + strings.ReplaceAll(html.EscapeString(text), "\n", "<br>") + `</div><br><div class="gmail_quote">` +
			`<div class="gmail_attr">` + html.EscapeString(wrote) + `<br></div><blockquote class="gmail_quote">` + templates.HTML(report) + "</blockquote></div>"},
	} {
		fmt.Fprintf(&body, "--=_part\r\nContent-Type: text/%s; charset=UTF-8\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n", part[0])
		encoder := quotedprintable.NewWriter(&body)
		_, err := encoder.Write([]byte(part[1]))
		must(b, cmp.Or(err, encoder.Close()))
		body.WriteString("\r\n")
	}
	return append(body.Bytes(), "--=_part--\r\n"...)
}

// playerMail is a mail that was written, and how many lines of orders it has.
type playerMail struct {
	raw    []byte
	orders int
}

func (p *benchPlayers) write(from string, typed ...string) []byte {
	n := p.last[from]
	n.To = from
	body := replyBody(p.b, n, typed)
	if p.terse {
		body = []byte("--=_part\r\n\r\n" + strings.Join(typed, "\r\n") + "\r\n--=_part--\r\n")
	}
	raw := append(replyHeader(n, fmt.Sprint(p.uid)), body...)
	p.receive(raw, startTime)
	p.collect()
	return raw
}

func (p *benchPlayers) state() *adjudicator.Game {
	g, err := p.j.Game("game")
	must(p.b, err)
	return g
}

func (p *benchPlayers) seats(scenario string) []string {
	s, err := p.j.library.Scenario(scenario)
	must(p.b, err)
	return s.Describe().Seats
}

// toAct returns a player who is to act, and the stand-in's orders for that seat.
func (p *benchPlayers) toAct(seats []string) (player string, orders []string) {
	for _, seat := range seats {
		if orders, acts := p.state().StandIn(seat); acts {
			return seat + "@example.org", orders
		}
	}
	p.b.Fatalf("nobody is to act: %+v", p.state().Summary())
	return "", nil
}

// play has a person in each seat play that many turns of the game "game", and
// returns all their mail. DONE ends each turn's mail, or else follows by itself.
func (p *benchPlayers) play(scenario string, turns int, doneApart bool) []playerMail {
	seats := p.seats(scenario)
	setUp := []string{"CREATE game " + scenario, "GRACE 0"}
	for _, seat := range seats {
		setUp = append(setUp, "SEAT "+seat+" "+seat+"@example.org")
	}
	written := []playerMail{{raw: p.write(gm, append(setUp, "START")...)}, {raw: p.write(gm, "CONFIRM")}}
	for range turns {
		player, orders := p.toAct(seats)
		before := p.state().Summary().Events
		switch {
		case !slices.ContainsFunc(orders, func(line string) bool { return !strings.HasPrefix(line, "STANDING") }):
			written = append(written, playerMail{raw: p.write(player, append(orders, "PASS")...)})
		case doneApart:
			written = append(written, playerMail{p.write(player, orders...), len(orders)}, playerMail{raw: p.write(player, "DONE")})
		default:
			written = append(written, playerMail{p.write(player, append(orders, "DONE")...), len(orders)})
		}
		if p.state().Summary().Events == before {
			p.b.Fatalf("the mail of %s did nothing: %q", player, orders)
		}
	}
	return written
}

// stopwatch adds up time, and the CPU time of the whole process, so the kernel's
// work and the garbage collector's count too.
type stopwatch struct {
	wall, cpu time.Duration
	laps      int
}

func (s *stopwatch) time(work func()) {
	cpu, began := cpuTime(), time.Now()
	work()
	s.wall += time.Since(began)
	s.cpu += cpuTime() - cpu
	s.laps++
}

// ms and cpuMS are the means of a lap.
func (s *stopwatch) ms() float64    { return s.wall.Seconds() * 1000 / float64(s.laps) }
func (s *stopwatch) cpuMS() float64 { return s.cpu.Seconds() * 1000 / float64(s.laps) }

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// reportMetrics reports metrics in place of the time of an iteration, which is mostly set-up.
func reportMetrics(b *testing.B, metrics map[string]float64) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	for unit, value := range metrics {
		b.ReportMetric(value, unit)
	}
}
