package simulation

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/rehearsal/client"
)

const (
	hostilePlayer  fault = "a player sends mails at and past the limits"
	strangersFlood fault = "strangers flood the inbox"

	limitsNamed     = "mails past a limit refused"
	strangersCapped = "floods of strangers cut short"

	strangersDomain = "@strangers.example.org"
	// floodSize is more than the judge answers one address with no key in a day, which is maxAnswers.
	floodSize, maxAnswers = 45, 40
)

// strangers has the ids of the answers that each stranger of a flood has had.
type strangers map[string]map[string]bool

// flood has a hostile player or strangers write, if that fault strikes.
func (w *world) flood() {
	keyed := lo.Filter(w.players.people, func(p *person, _ int) bool { return p.seat != "" && p.latest.replyTo != "" })
	if len(keyed) > 0 && w.fires(hostilePlayer) {
		w.players.misbehave(keyed[w.rand.IntN(len(keyed))], w)
	}
	if w.fires(strangersFlood) {
		w.floodInbox()
	}
}

// misbehave has a player use their key for costly mails, between their honest ones.
func (c *players) misbehave(p *person, w *world) {
	junk := "MOVE" + strings.Repeat(" to", 600) + "\n"
	for _, hostile := range []struct{ text, refusal string }{
		{strings.Repeat(junk, 80), "128 KiB of typed text"},
		{strings.Repeat(junk, 20), "more than 10000 words"},
		{strings.Repeat("DISPUTE 1.1 no\n", 1918), "more than 10 of DISPUTE"},
		{"CHECK\n" + strings.Repeat(junk, 2), ""},
	} {
		c.write(p, p.latest, w.now, hostile.text).refusal = hostile.refusal
	}
}

// floodInbox brings one stranger's questions, among spam and bulk mail from many.
func (w *world) floodInbox() {
	asker := fmt.Sprint("asker", len(w.strangers), strangersDomain)
	w.strangers = lo.Assign(w.strangers, strangers{asker: {}})
	for i := range floodSize {
		spammer, name := fmt.Sprint("spammer", i, strangersDomain), w.players.games[i%len(families)].name
		for kind, d := range []client.Draft{
			{From: asker, Text: "GAME " + name + "\nSTATUS"},
			{From: spammer, Text: "Dear friend, I have a fortune for you"},
			{From: "no-reply" + strangersDomain, Text: "HELP"},
		} {
			d.To, d.Date, d.MessageID = judge.Address, w.now, fmt.Sprintf("%d.%d.%s", kind, i, asker)
			w.inbox.add(&letter{id: d.MessageID, from: d.From, text: d.Text, raw: lo.Must(d.Bytes())})
		}
	}
}

// deliver puts a mail of the judge's before its reader.
func (w *world) deliver(m mail) {
	if strings.HasSuffix(m.to, strangersDomain) {
		w.strangers[m.to] = lo.Assign(w.strangers[m.to], map[string]bool{m.id: true})
		return
	}
	w.players.receive(m, w.now)
}

// checkFloods wants each limit to be named, and no answer to spam.
func (o *oracle) checkFloods(answered strangers) {
	for _, l := range o.letters {
		if answers := o.answers[l.id]; l.refusal != "" && len(answers) > 0 {
			if !strings.Contains(unwrapped(answers[0].text), l.refusal) {
				o.violation("%s was not refused for %q, but answered with %q", l.id, l.refusal, answers[0].subject)
			}
			o.checked[limitsNamed]++
		}
	}
	for address, ids := range answered {
		switch {
		case !strings.HasPrefix(address, "asker"):
			o.violation("the spam of %s was answered", address)
		case len(ids) > maxAnswers:
			o.violation("%s got %d answers", address, len(ids))
		default:
			o.checked[strangersCapped]++
		}
	}
}
