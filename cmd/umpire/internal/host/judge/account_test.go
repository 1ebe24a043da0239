package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/events"
	"umpire/mailer"
)

const hosted = "judge@example.net"

// answer has alice reply to a notice, at the address that it came from.
func (o *office) answer(n events.Notice, text string) string {
	o.uid++
	return o.draft(client.Draft{From: alice, To: n.From, InReplyTo: n.MessageID, MessageID: fmt.Sprintf("%d@example.org", o.uid), Text: text})
}

func (o *office) draft(d client.Draft) string {
	raw, err := d.Bytes()
	o.check(err)
	return o.deliver(mailer.Arrival{Time: o.now, Raw: raw})
}

func (o *office) adopt(p Policy) {
	o.policy = p
	o.restart()
}

func TestWithoutPlusAddressingTheAnsweredMailIsTheKey(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.want(o.answer(o.last[alice], "PASS"), "Please CONFIRM")
	earlier := o.last[alice]
	o.adopt(Policy{Address: hosted, NoPlus: true})
	earlier.From = hosted
	o.want(o.answer(earlier, "SAIL 56 Regt to Patani"), "Please CONFIRM")
	o.want(o.answer(o.last[alice], "CONFIRM"), `"1.1","SAIL 56 Regt to Patani"`)
	key := o.last[alice]
	if key.From != hosted || key.ReplyTo != "" {
		t.Fatalf("the mail is from %q, with the reply address %q", key.From, key.ReplyTo)
	}

	// What bob knows: the thread, his own mail, and alice's ids from the dice.
	o.send(bob, hosted, "STATUS")
	before := o.events()
	for _, id := range []string{key.Thread, key.InReplyTo, o.last[bob].MessageID} {
		if o.want(o.answer(events.Notice{From: hosted, MessageID: id}, "PASS"), "Please CONFIRM"); o.events() != before {
			t.Fatalf("%s served as a key", id)
		}
	}
	// His mail program builds its id from the judge's.
	o.draft(client.Draft{From: bob, To: hosted, InReplyTo: o.last[bob].MessageID, MessageID: "re." + o.last[bob].MessageID, Text: "PASS"})
	o.want(o.answer(key, "DONE"), "hidden.invalid")
	log, err := o.Log("kota")
	o.check(err)
	for _, own := range o.all {
		token := tokenPattern.FindString(own.MessageID)
		if own.From != hosted {
			continue
		}
		if slices.ContainsFunc(o.all, func(n events.Notice) bool {
			return n.To != own.To && strings.Contains(string(n.Report)+n.InReplyTo+n.Thread, token)
		}) || slices.ContainsFunc(log, func(e events.Event) bool { return strings.Contains(string(e.Data), token) }) {
			t.Errorf("the id of a mail to %s got out", own.To)
		}
	}

	o.answer(key, "NEW KEY")
	fresh := o.last[alice]
	o.want(o.answer(key, "TIMEZONE Tokyo"), "Please CONFIRM")
	o.want(o.answer(fresh, "TIMEZONE Tokyo"), "Your times are now in")
	o.adopt(Policy{Address: hosted})
	o.want(o.answer(fresh, "TIMEZONE Paris"), "Please CONFIRM")
}

func TestANewAccount(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.stuck = true
	o.reply(alice, "HELP")
	key := Policy{Address: Address}.tagIn(o.last[alice].ReplyTo)
	o.stuck = false
	o.adopt(Policy{Address: hosted, MayCreate: func(address string) bool { return address == gm }})
	for _, now := range []time.Time{o.now, o.now.Add(day)} {
		since, err := o.Attach(time.Time{}, now)
		if cursor, _ := o.Cursor(); err != nil || !since.Equal(o.now) || cursor != (mailer.Cursor{}) {
			t.Errorf("attached since %v at %v: %v", since, cursor, err)
		}
	}
	if o.collect(); o.last[alice].From != hosted || o.last[alice].ReplyTo != "judge+"+key+"@example.net" {
		t.Errorf("unsent mail was left as %+v", o.last[alice].ReplyTo)
	}
	o.want(o.send(bob, hosted, "CREATE penang malaya"), "has not allowed your address")
	o.want(o.send(gm, hosted, "CREATE penang malaya"), "Please CONFIRM")

	o.restart()
	if sent, err := o.Sent(o.now); err != nil || len(sent) != len(o.all)-1 {
		t.Errorf("%d of %d mails are remembered: %v", len(sent), len(o.all)-1, err)
	}
}

func TestAConfigThatIsWrittenAnewSkipsNoMail(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.adopt(Policy{Address: hosted})
	first := o.now.Add(-time.Hour)
	for _, c := range []struct{ wanted, since time.Time }{
		{first, first}, {first.Add(day), first}, {time.Time{}, first}, {first.Add(-day), first.Add(-day)}, {first, first.Add(-day)},
	} {
		if since, err := o.Attach(c.wanted, o.now); err != nil || !since.Equal(c.since) {
			t.Errorf("asked for mail from %v, it reads from %v: %v", c.wanted, since, err)
		}
	}
}

func TestPlayersAreToldOfANewAddress(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	for _, address := range []string{"old@example.net", hosted} {
		o.adopt(Policy{Address: address})
		_, err := o.Attach(time.Time{}, o.now)
		o.check(err)
	}
	if o.want(o.collect(), "[kota] The judge has a new address", "Mail to old@example.net is no longer read"); o.last[bob].From != hosted {
		t.Errorf("the mail is from %s", o.last[bob].From)
	}
	o.want(o.reply(bob, "PASS"), "orders final")
}

func TestRequiredSignatures(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	verdict, checks, key := errors.New("no signature"), 0, o.last[alice].ReplyTo
	o.adopt(Policy{Verify: func([]byte, string) error { checks++; return verdict }})
	before, unsigned := o.events(), o.arrival(alice, key, "PASS")
	o.want(o.deliver(unsigned), "NOT APPLIED", "No signature.")
	if got := o.deliver(unsigned) + o.send("eve@example.org", Address, "HELP"); got != "" || o.events() != before || checks != 2 {
		t.Errorf("after %d checks: %s", checks, got)
	}
	verdict = nil
	o.want(o.send(alice, key, "PASS"), "orders final")
	if stored, err := o.store.Records(verdictRecord); err != nil || len(stored) != 3 {
		t.Errorf("the verdicts are %q, %v", stored, err)
	}
}

func TestARobotWithAKeyRunsOut(t *testing.T) {
	t.Parallel()
	for text, most := range map[string]int{"Thank you for your mail": idleLetters, "NEW KEY": allLetters} {
		o := newOffice(t)
		answers := 0
		for ; o.reply(alice, text) != "" && answers < 2*most; answers++ {
			o.now = o.now.Add(time.Minute)
		}
		if o.want(string(o.last[alice].Report), "too many mails"); answers != most+1 {
			t.Errorf("%q got %d answers", text, answers)
		}
		if most == allLetters {
			o.now = o.now.Add(day)
		}
		o.want(o.reply(alice, "PASS"), "orders final")
	}
}

func TestNobodyIsFloodedByBeingNamed(t *testing.T) {
	t.Parallel()
	const victim = "victim@example.org"
	o := newOffice(t)
	for i := range unaskedADay {
		o.reply(alice, "ADDRESS "+victim)
		o.send(gm, Address, fmt.Sprintf("CREATE g%d malaya\nSEAT japan %s\nDEPUTY %[2]s", i, victim))
		o.reply(gm, "CONFIRM")
		o.now = o.now.Add(5 * time.Minute)
	}
	got, told := 0, false
	for _, n := range o.all {
		if n.To == victim {
			got++
		}
		told = told || n.To == gm && strings.Contains(string(n.Report), "holding back")
	}
	if got != unaskedADay || !told {
		t.Errorf("the victim got %d mails; the gamemaster was told: %t", got, told)
	}
	o.want(o.send(gm, o.all[slices.IndexFunc(o.all, func(n events.Notice) bool { return n.To == gm && n.Game == "kota" })].ReplyTo,
		"SEAT commonwealth "+victim), victim+" {", "YOUR MOVE")
	o.reply(victim, "STATUS")
	for range unaskedADay + 1 {
		o.want(o.reply(alice, "BROADCAST\nHello\nEND PRESS"), victim+" {")
	}
}

func TestStrangersCannotSpendTheQuota(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.adopt(Policy{StrangersADay: 2})
	for i, answered := range []bool{true, true, false} {
		if got := o.send(fmt.Sprintf("%d@example.org", i), Address, "HELP"); (got != "") != answered {
			t.Errorf("stranger %d got %.80q", i, got)
		}
	}
	o.want(o.reply(alice, "PASS"), "orders final")
}

func TestAForgedBounceOnlyWarnsOnce(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	before, got := o.events(), ""
	for i := range 3 {
		got += o.deliver(mailer.Arrival{Time: o.now, Raw: fmt.Appendf(nil, "X-Failed-Recipients: %s\r\nSubject: Seat eve %d\r\n\r\n", alice, i)})
	}
	if o.want(got, gm+" {", "can be forged"); strings.Count(got, "\n") != 1 || strings.Contains(got, "Seat eve") || o.events() != before {
		t.Errorf("got %s", got)
	}
}
