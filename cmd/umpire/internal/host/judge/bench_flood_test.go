//go:build unix

package judge

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/judge/costly"
	"umpire/events"
	"umpire/templates"
)

// databaseBytes counts the pages that are in use or free, and not the file's spare room.
func (p *benchPlayers) databaseBytes() int64 {
	size, err := p.j.WriteTo(io.Discard)
	must(p.b, err)
	return size
}

// BenchmarkRefusedMail takes a mail that is past a limit or a cap from raw bytes to committed.
func BenchmarkRefusedMail(b *testing.B) {
	const player, mails = "japan@example.org", 10
	junk := "MOVE" + strings.Repeat(" to", 600) + "\r\n"
	filler := "Content-Type: image/png\r\n\r\n" + strings.Repeat(strings.Repeat("x", 76)+"\r\n", 130_000)
	for _, c := range []struct {
		name, body    string
		keyed, capped bool
	}{
		{name: "megabyte", body: "\r\n" + strings.Repeat(junk, 550)},
		{name: "words", body: "\r\n" + strings.Repeat(junk, 70)},
		{name: "disputes", body: "\r\n" + strings.Repeat("DISPUTE 1.1 no\r\n", 1918), keyed: true},
		{name: "nested", body: costly.Nested(21, filler)},
		{name: "bulk", body: "Precedence: bulk\r\n" + filler},
		{name: "capped", body: costly.Nested(20, filler), capped: true},
	} {
		b.Run(c.name, func(b *testing.B) {
			var watch stopwatch
			var growth int64
			for b.Loop() {
				p := openBench(b, b.TempDir())
				p.play("malaya", 0, false)
				to := lo.Ternary(c.keyed, p.last[player].ReplyTo, Address)
				mail := func(body string) []byte {
					return fmt.Appendf(nil, "From: %s\r\nTo: %s\r\nMessage-ID: <%d@example.org>\r\n%s", player, to, p.uid, body)
				}
				for i := 0; c.capped && i < maxKeylessPerHour; i++ {
					p.receive(mail("\r\nHELP"), startTime)
					p.forgetOutbox()
				}
				before := p.databaseBytes()
				for range mails {
					raw := mail(c.body)
					watch.time(func() { p.receive(raw, startTime) })
					p.forgetOutbox()
				}
				growth += p.databaseBytes() - before
				must(b, p.j.Close())
			}
			reportMetrics(b, map[string]float64{"cpu-ms": watch.cpuMS(), "growth-B": float64(growth) / float64(watch.laps)})
		})
	}
}

// BenchmarkReplyGrowth has a player send one order at a time, each above the whole report with its pictures.
func BenchmarkReplyGrowth(b *testing.B) {
	const player, mails = "japan@example.org", 150
	for b.Loop() {
		p := openBench(b, b.TempDir())
		p.play("malaya", 0, false)
		report, size := p.last[player], 0
		pictures := picturesOf(b, report)
		before := p.databaseBytes()
		for i := range mails {
			body := string(replyBody(b, report, []string{"SAIL 56 Regt to " + []string{"Patani", "Singora"}[i%2]}))
			header := strings.Replace(string(replyHeader(report, fmt.Sprint(p.uid))), "multipart/alternative; boundary=\"=_part\"",
				"multipart/related; boundary=outer\r\n\r\n--outer\r\nContent-Type: multipart/alternative; boundary=\"=_part\"", 1)
			raw := header + body + pictures + "--outer--\r\n"
			length := p.j.index["game"].Events
			p.receive([]byte(raw), startTime)
			if p.forgetOutbox(); p.j.index["game"].Events == length {
				b.Fatal("the order was not filed")
			}
			size = len(raw)
		}
		reportMetrics(b, map[string]float64{"mail-KB": float64(size) / 1000, "growth-KB": float64(p.databaseBytes()-before) / mails / 1000})
		must(b, p.j.Close())
	}
}

// picturesOf returns a notice's maps as parts of a reply.
func picturesOf(b *testing.B, n events.Notice) string {
	b.Helper()
	var report view.Report
	must(b, json.Unmarshal(n.Report, &report))
	pictures, err := templates.Pictures(report)
	must(b, err)
	var parts strings.Builder
	for _, picture := range pictures {
		lines := lo.ChunkString(base64.StdEncoding.EncodeToString(picture.PNG), 76)
		fmt.Fprintf(&parts, "--outer\r\nContent-Type: image/png\r\nContent-Transfer-Encoding: base64\r\n\r\n%s\r\n", strings.Join(lines, "\r\n"))
	}
	return parts.String()
}
