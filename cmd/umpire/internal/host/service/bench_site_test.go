package service

import (
	"fmt"
	"log/slog"
	"net"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"
)

// BenchmarkSlowVisitors times a receipt, from SMTP to IMAP, when the judge is idle and
// while 300 visitors ask for a world map again and again and read nothing.
func BenchmarkSlowVisitors(b *testing.B) {
	const anyPort, visitors, requests = "127.0.0.1:0", 300, 20
	h := &host{t: b}
	h.s = lo.Must(Open(Config{Dir: b.TempDir(), SMTPListen: anyPort, IMAPListen: anyPort, WebListen: anyPort, Log: slog.New(slog.DiscardHandler)}))
	h.run()
	defer h.stop()
	create := func(name, scenario string) string {
		h.inbox = nil
		h.reply("CREATE " + name + " " + scenario)
		h.await("Please CONFIRM")
		h.reply("CONFIRM")
		return h.await("Setting up")
	}
	page := regexp.MustCompile(`/games/world\.\w+/`).FindString(create("world", "world-1939"))
	create("kota", "malaya")
	receipts := func() (sorted []time.Duration) {
		for range 15 {
			time.Sleep(time.Second)
			began := time.Now()
			h.reply(fmt.Sprint("PACE ", 3+h.sent%2, " days"))
			h.inbox[len(h.inbox)-1].Subject = ""
			h.await("kota")
			sorted = append(sorted, time.Since(began))
		}
		slices.Sort(sorted)
		return sorted
	}
	for b.Loop() {
		idle := receipts()
		for range visitors {
			conn := lo.Must(net.Dial("tcp", strings.TrimPrefix(h.s.Site, "http://")))
			b.Cleanup(func() { conn.Close() })
			fmt.Fprint(conn, strings.Repeat("GET "+page+" HTTP/1.1\r\nHost: localhost\r\n\r\n", requests))
		}
		busy := receipts()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		usual := idle[len(idle)/2].Seconds()
		b.ReportMetric(usual*1000, "idle-ms")
		b.ReportMetric(busy[len(busy)/2].Seconds()/usual, "x-idle")
		b.ReportMetric(slices.Max(busy).Seconds()/usual, "slowest-x-idle")
		b.ReportMetric(float64(memory.Sys)/1e6, "MB")
	}
}
