package judge

import (
	"bytes"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

const (
	gm    = "gm@example.org"
	alice = "alice@example.org"
	bob   = "bob@example.org"
)

// office is a judge, and the last mail that it wrote to each address.
type office struct {
	*Judge
	t      *testing.T
	dir    string
	now    time.Time
	uid    uint32
	last   map[string]events.Notice
	all    []events.Notice
	stuck  bool
	policy Policy
}

func (o *office) check(err error) {
	o.t.Helper()
	if err != nil {
		o.t.Fatal(err)
	}
}

func newOffice(t *testing.T) *office {
	t.Helper()
	o := &office{t: t, dir: t.TempDir(), now: time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC), last: map[string]events.Notice{}}
	o.restart()
	t.Cleanup(func() { o.check(o.Close()) })
	o.check(o.Heard(o.now))
	o.create("kota")
	return o
}

func (o *office) create(name string) {
	o.send(gm, Address, "CREATE "+name+" malaya\nSEAT japan "+alice+"\nSEAT commonwealth "+bob+"\nSTART")
	o.reply(gm, "CONFIRM")
}

func (o *office) restart() {
	if o.Judge != nil {
		o.check(o.Close())
	}
	var err error
	o.Judge, err = Open(Config{Dir: o.dir, Policy: o.policy, Log: slog.New(slog.DiscardHandler)})
	o.check(err)
}

func (o *office) arrival(from, to, text string) mailer.Arrival {
	o.uid++
	raw, err := client.Draft{From: from, To: to, Text: text, Date: o.now, MessageID: fmt.Sprintf("%d@example.org", o.uid)}.Bytes()
	o.check(err)
	return mailer.Arrival{Cursor: mailer.Cursor{Validity: 1, UID: o.uid}, Time: o.now, Raw: raw}
}

// collect empties the outbox, and returns who got what.
func (o *office) collect() string {
	notices, err := o.Outbox(0, 1000)
	o.check(err)
	var got strings.Builder
	for _, n := range notices {
		if !o.stuck {
			o.check(o.Settle(n.ID, "", o.now))
		}
		o.last[n.To], o.all = n, append(o.all, n)
		fmt.Fprintf(&got, "%s %s\n", n.To, n.Report)
	}
	return got.String()
}

func (o *office) deliver(a mailer.Arrival) string {
	o.check(o.Receive(a, o.now))
	return o.collect()
}

func (o *office) send(from, to, text string) string { return o.deliver(o.arrival(from, to, text)) }
func (o *office) reply(from, text string) string    { return o.send(from, o.last[from].ReplyTo, text) }

func (o *office) want(got string, parts ...string) {
	o.t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			o.t.Fatalf("no %q in:\n%.2000s", part, got)
		}
	}
}

func (o *office) events() int { return o.index["kota"].Events }

func TestAKeyNeedsItsOwnAddressAndGame(t *testing.T) {
	o := newOffice(t)
	key, before := o.last[alice].ReplyTo, o.events()
	o.create("penang")

	o.want(o.send(alice, o.last[alice].ReplyTo, "GAME kota\nPASS"), "Please CONFIRM")
	o.want(o.send(alice, "umpire+aaaaaaaaaaaaaaaaaaaaaaaa@umpire.test", "GAME kota\nPASS"), "Please CONFIRM")
	got := o.send("work@example.net", key, "SAIL 56 Regt to Patani")
	if o.want(got, alice+" ", "it came from work@example.net"); strings.Contains(got, "work@example.net {") || o.events() != before {
		t.Fatalf("a mail from another address had an effect:\n%s", got)
	}
	o.want(o.reply(alice, "CONFIRM"), `"1.1","SAIL 56 Regt to Patani"`)
	o.want(o.send("work@example.net", strings.ToUpper(key), "SAIL 55 Regt to Patani"), alice+" ", `"1.2","SAIL 55 Regt to Patani"`)

	o.send(alice, key, "NEW KEY")
	fresh := o.last[alice].ReplyTo
	before = o.events()
	o.want(o.send(alice, key, "GAME kota\nPASS"), "Please CONFIRM")
	o.want(o.send("work@example.net", fresh, "DONE"), "it came from")
	if o.events() != before {
		t.Error("a revoked key or alias still works")
	}
}

func TestKeysAreOnlyInTheirOwnersReplyAddress(t *testing.T) {
	o := newOffice(t)
	o.reply(alice, "STATUS\nBROADCAST\nHello\nEND PRESS\nCONCEDE")
	o.reply(alice, "CONFIRM")
	log, err := o.Log("kota")
	o.check(err)
	var export bytes.Buffer
	o.check(WriteLog(&export, log))
	for _, owner := range o.all {
		key, _, _ := strings.Cut(strings.TrimPrefix(owner.ReplyTo, "umpire+"), "@")
		if len(key) != 24 {
			t.Fatalf("the mail to %s has the key %q", owner.To, key)
		}
		for _, n := range o.all {
			if strings.Contains(string(n.Report)+n.MessageID+export.String(), key) || n.To != owner.To && n.ReplyTo == owner.ReplyTo {
				t.Errorf("the key of %s is in a mail to %s", owner.To, n.To)
			}
		}
	}
	if strings.Contains(export.String(), "Hello") {
		t.Error("press is in the log")
	}
}

func TestARequestIsConfirmedOnceAndInTime(t *testing.T) {
	o := newOffice(t)
	o.reply(gm, "PAUSE")
	o.send(alice, Address, "SAIL 56 Regt to Patani")
	first := o.last[alice].ReplyTo
	o.send(alice, Address, "RESIGN") // a forger's, which must not ride on the first
	second := o.last[alice].ReplyTo
	o.want(o.send(alice, first, "CONFIRM"), `"1.1","SAIL 56 Regt to Patani"`)
	o.want(o.send(alice, first, "CONFIRM"), "Nothing waits for CONFIRM")
	o.now = o.now.Add(ticketLife)
	o.want(o.send(alice, second, "CONFIRM"), "CONFIRM works only as a reply")
}

func TestAMailCountsOnce(t *testing.T) {
	o := newOffice(t)
	a := o.arrival(gm, o.last[gm].ReplyTo, "EXTEND 1d")
	o.want(o.deliver(a), "Fri 8 Jan")
	o.restart()
	a.Cursor, a.Raw = mailer.Cursor{Validity: 2, UID: 1}, append([]byte("Received: by another way\r\n"), a.Raw...)
	if got := o.deliver(a); got != "" {
		t.Errorf("a second copy got: %s", got)
	}
	if cursor, err := o.Cursor(); err != nil || cursor != a.Cursor {
		t.Errorf("the cursor is %v, %v", cursor, err)
	}
}

func TestBadMailChangesNothing(t *testing.T) {
	o := newOffice(t)
	before := o.events()
	header := "From: " + alice + "\r\nTo: " + o.last[alice].ReplyTo + "\r\n"
	for raw, want := range map[string]string{
		header + "Content-Transfer-Encoding: base64\r\n\r\nUEFTUw!!!*":   "could not be read",
		header + "Auto-Submitted: auto-replied\r\n\r\nPASS":              "",
		"From: " + Address + "\r\nTo: " + Address + "\r\n\r\nHELP":       "",
		"\x00\xff no mail at all":                                        "",
		"From: eve@example.org\r\nReply-To: x@example.org\r\n\r\nHELP\n": "eve@example.org {",
	} {
		if got := o.deliver(mailer.Arrival{Time: o.now, Raw: []byte(raw)}); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q got %.200s; want %q", raw, got, want)
		}
	}
	if o.events() != before {
		t.Error("the game changed")
	}
}

func TestAForgerCannotFloodAnAddress(t *testing.T) {
	o := newOffice(t)
	answers := 0
	for range answersToStrangers + 5 {
		answers += strings.Count(o.send(alice, Address, "HELP"), alice+" {")
	}
	if answers != answersToStrangers {
		t.Errorf("%d answers", answers)
	}
	o.want(o.reply(alice, "PASS"), "orders final")
}

func TestADamagedGameStopsNoOther(t *testing.T) {
	o := newOffice(t)
	kotaKey := o.last[alice].ReplyTo
	o.create("penang")
	log, err := o.Log("kota")
	o.check(err)
	last := log[len(log)-1]
	bad := events.Event{Number: last.Number + 1, Type: "time.travelled", Data: []byte("{}")}
	bad.Hash = bad.Sum(last.Hash)
	o.check(o.store.Commit(store.Batch{Game: "kota", Events: []events.Event{bad}}))
	o.restart()

	o.want(o.reply(alice, "PASS"), "[penang]", "orders final")
	o.want(o.send(alice, kotaKey, "PASS"), "your mail was set aside")
	if aside, err := o.store.Records(asideRecord); err != nil || len(aside) != 1 {
		t.Errorf("set aside: %v, %v", aside, err)
	}
	o.now = o.now.Add(2 * day)
	o.check(o.Tick(o.now))
	o.want(o.collect(), "[kota] The clock is stopped", "[penang] Turn 1, Japan: YOUR MOVE, reminder")
	if due := o.NextDue(); !due.After(o.now) {
		t.Errorf("the damaged game is still due at %v", due)
	}
}

func TestMailsAndDeadlinesGoInTimeOrder(t *testing.T) {
	o := newOffice(t)
	o.reply(gm, "GRACE 0")
	o.reply(bob, "PASS")
	key := o.last[alice].ReplyTo
	o.now = o.now.Add(3*day - time.Second)
	inTime := o.arrival(alice, key, "SAIL 56 Regt to Patani")
	o.now = o.now.Add(2 * time.Second)
	late := o.arrival(alice, key, "SAIL 55 Regt to Patani")
	o.now = o.now.Add(time.Minute)
	o.want(o.deliver(inTime), `"1.1","SAIL 56 Regt to Patani"`)
	o.want(o.deliver(late), "56 Regt sailed", "It is not your turn")
}

func TestAnOutagePutsDeadlinesOff(t *testing.T) {
	o := newOffice(t)
	o.now = o.now.Add(10 * day)
	o.restart()
	o.check(o.Heard(o.now))
	o.check(o.Tick(o.now))
	o.want(o.collect(), "put off by 10 days", "Sun 17 Jan 2027 09:00")
}

func TestNoDeadlineFallsWhileItsReportIsUnsent(t *testing.T) {
	o := newOffice(t)
	o.stuck = true
	o.reply(gm, "PROCESS")
	o.restart()
	before := o.events()
	o.now = o.now.Add(5 * day)
	o.check(o.Skip(o.now))
	if o.check(o.Tick(o.now)); o.events() != before || !o.NextDue().IsZero() {
		t.Fatal("the clock ran")
	}
	o.stuck = false
	o.collect()
	o.want(o.collect(), "held up in the post", "Tue 12 Jan 2027 09:00")
}

func TestTheGamemasterHearsOfMailThatFails(t *testing.T) {
	o := newOffice(t)
	o.stuck = true
	o.reply(alice, "HELP")
	o.check(o.Settle(o.last[alice].ID, "550 no such user", o.now))
	o.want(o.collect(), gm+" ", "could not be delivered", "550 no such user")
}

func TestAnyChangedByteOfAnExportIsFound(t *testing.T) {
	o := newOffice(t)
	o.reply(alice, "SAIL 56 Regt to Patani\nLUCK <é>")
	log, err := o.Log("kota")
	o.check(err)
	var export bytes.Buffer
	o.check(WriteLog(&export, log))
	good := export.Bytes()
	if back, err := ReadLog(bytes.NewReader(bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n")))); err != nil || len(back) != len(log) {
		t.Fatalf("%d events, %v", len(back), err)
	}
	// The first event is the whole scenario, which is slow to read, so only the
	// bytes near its ends and the file's are tried.
	first := bytes.IndexByte(good, '\n')
	for i := 0; i < len(good); i++ {
		if i == 100 {
			i = first - 100
		}
		if i > first+700 && i < len(good)-700 {
			continue
		}
		bad := slices.Clone(good)
		bad[i] ^= []byte{0x01, 0x20}[i%2]
		want := fmt.Sprintf("event %d ", 1+bytes.Count(good[:i], []byte("\n")))
		if _, err := ReadLog(bytes.NewReader(bad)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Fatalf("byte %d changed to %q gives %v; want %s", i, bad[i], err, want)
		}
	}
}

func TestAnImportIsPausedWithNewKeysAndANewSecret(t *testing.T) {
	o := newOffice(t)
	o.reply(bob, "PASS")
	oldKey := o.last[alice].ReplyTo
	log, err := o.Log("kota")
	o.check(err)
	if _, err := o.Import(log, "", o.now); err == nil {
		t.Fatal("a game was imported over itself")
	}
	summary, err := o.Import(log, "copy", o.now)
	o.check(err)
	o.want(o.collect(), "[copy]", "has moved to this judge", "The game is paused")
	if summary.ID == o.index["kota"].ID || !summary.Due.IsZero() || o.last[alice].ReplyTo == oldKey {
		t.Fatalf("%+v", summary)
	}
	o.reply(gm, "RESUME")
	o.want(o.reply(alice, "SAIL 56 Regt to Patani\nDONE"), "secret 1: ")
	o.restart()
	g, err := o.Game("copy")
	if o.check(err); g.Audit().Phases != 1 || len(g.Audit().Faults) > 0 {
		t.Errorf("audit: %+v", g.Audit())
	}
}

func TestAChartIsStoredOnceAndSentEveryTime(t *testing.T) {
	o := newOffice(t)
	o.create("penang")
	o.stuck = true
	o.reply(alice, "MAP\nBROADCAST\n\"chart\":\""+strings.Repeat("0", 64)+"\"\nEND PRESS")
	o.restart()
	o.want(o.collect(), `"chart":{"width":`, strings.Repeat("0", 64))
	stored, err := o.store.Outbox(0, 100)
	o.check(err)
	charts, err := o.store.Records(chartRecord)
	if o.check(err); len(charts) != 1 || slices.ContainsFunc(stored, func(n events.Notice) bool { return bytes.Contains(n.Report, []byte(`"width"`)) }) {
		t.Errorf("%d charts are stored, or one is in the outbox", len(charts))
	}
}

func TestAMailWaitsOnlyForItsOwnGamesDeadline(t *testing.T) {
	o := newOffice(t)
	before := o.events()
	o.create("penang")
	o.now = o.now.Add(2 * day)
	if got := o.reply(alice, "STATUS"); !strings.Contains(got, "[penang] Turn 1, Japan: YOUR MOVE, reminder") || o.events() != before {
		t.Errorf("kota has %d events, not %d, or penang had no reminder", o.events(), before)
	}
	if more, err := o.TickSome(o.now); more || err != nil || o.events() == before {
		t.Errorf("TickSome: %v, %v", more, err)
	}
}

func TestAnAbridgedGameIsReplayedForItsPast(t *testing.T) {
	o := newOffice(t)
	o.reply(bob, "PASS")
	o.restart()
	o.Warm(t.Context())
	o.want(o.reply(alice, "SAIL 56 Regt to Patani\nDONE"), "56 Regt sailed")
	if o.games.whole.Len() > 0 {
		t.Error("orders needed the whole game")
	}
	o.want(o.reply(bob, "REPLAY PHASE 1"), "56 Regt sailed")
}
