package simulation

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator"
	"umpire/events"
)

var library = adjudicator.NewLibrary(nil)

var (
	logLine = regexp.MustCompile(`(?m)^log (\d+): (\w{64})$`)
	// A receipt's section ends at the next heading, and each verdict in it begins
	// with its number.
	acceptedSection = regexp.MustCompile(`(?s)\nAccepted\n-+\n(.*?)(?:\n[^\n]+\n-{3,}\n|$)`)
	verdictLine     = regexp.MustCompile(`(?m)^(\d+\.\d+) +(.+)$`)
)

// tally counts what happened, or what was checked.
type tally map[string]int

func (t tally) add(more tally) {
	for what, n := range more {
		t[what] += n
	}
}

func (t tally) String() string {
	var b strings.Builder
	for _, what := range slices.Sorted(maps.Keys(t)) {
		fmt.Fprintf(&b, "\n%8d  %s", t[what], what)
	}
	return b.String()
}

// What the oracle counts. A run in which one of these is zero has not tested it.
const (
	lettersAnswered = "letters answered once"
	ordersFound     = "orders of receipts found in the log"
	hashesFound     = "hashes of mails found in the log"
	phasesResolved  = "phases resolved once"
	copiesAgreed    = "second copies that agreed"
	gamesVerified   = "games verified"
)

// oracle checks the promise as the club could: from its mail, and from the logs.
type oracle struct {
	*club
	ledgers map[string]*ledger
	// first has the first copy of each mail, and answers those by the letter's id.
	first   []mail
	answers map[string][]mail

	checked tally
	broken  []string
}

func (o *oracle) breach(format string, args ...any) {
	o.broken = append(o.broken, fmt.Sprintf(format, args...))
}

// examine is for a club whose mail has all been delivered.
func examine(c *club, logs map[string][]events.Event) *oracle {
	o := &oracle{club: c, ledgers: map[string]*ledger{}, answers: map[string][]mail{}, checked: tally{}}
	for _, p := range c.people {
		o.ledgers[p.table.name] = &ledger{}
	}
	o.compareCopies()
	for _, name := range slices.Sorted(maps.Keys(logs)) {
		o.ledgers[name] = readLedger(name, logs[name])
		o.verify(name, logs[name])
		o.checkPhases(o.ledgers[name])
	}
	for _, l := range c.letters {
		o.checkAnswer(l)
	}
	acknowledged := map[string]bool{}
	for _, m := range o.first {
		o.checkFacts(m, acknowledged)
	}
	return o
}

func (o *oracle) compareCopies() {
	byID := map[string]mail{}
	for _, m := range o.mails {
		switch first, again := byID[m.id]; {
		case !again:
			byID[m.id], o.first, o.answers[m.answers] = m, append(o.first, m), append(o.answers[m.answers], m)
		case first.sum != m.sum:
			o.breach("two copies of %q to %s differ", m.subject, m.to)
		default:
			o.checked[copiesAgreed]++
		}
	}
}

func (o *oracle) verify(name string, log []events.Event) {
	g, err := library.Replay(log)
	if err != nil {
		o.breach("%s cannot be replayed: %v", name, err)
		return
	}
	for _, fault := range g.Audit().Faults {
		o.breach("%s fails its audit: %s", name, fault)
	}
	o.checked[gamesVerified]++
}

// checkPhases wants one resolution of a phase, and one report of it for each reader.
func (o *oracle) checkPhases(l *ledger) {
	for _, p := range l.phases {
		if len(p.secrets) == 0 {
			continue
		}
		if len(p.secrets) > 1 {
			o.breach("phase %d of %s was resolved %d times", p.number, l.name, len(p.secrets))
		}
		reports, revealed := map[string]int{}, fmt.Sprintf("\nsecret %d: %s\n", p.key, p.secrets[0])
		for _, m := range o.answers[""] {
			if strings.Contains(m.text, revealed) {
				reports[m.to]++
			}
		}
		for _, reader := range o.people {
			if n := reports[reader.address]; reader.table.name == l.name && n != 1 {
				o.breach("%s has %d different reports of phase %d", reader.address, n, p.number)
			}
		}
		o.checked[phasesResolved]++
	}
}

func (o *oracle) checkAnswer(l *letter) {
	answers := o.answers[l.id]
	if len(answers) != 1 {
		o.breach("%s from %s has %d different answers: %.60q", l.id, l.from, len(answers), l.text)
		return
	}
	o.checked[lettersAnswered]++
	if strings.HasPrefix(l.text, "RULING") {
		entered := slices.DeleteFunc(slices.Clone(o.ledgers[l.game].commands), func(command string) bool {
			return strings.TrimSuffix(command, ".") != strings.TrimSuffix(l.text, ".")
		})
		if len(entered) != 1 {
			o.breach("%q stands %d times in the log of %s", l.text, len(entered), l.game)
		}
	}
}

// checkFacts looks in the log for what a mail says is there.
func (o *oracle) checkFacts(m mail, acknowledged map[string]bool) {
	reader := o.person(m.to)
	l := o.ledgers[reader.table.name]
	if strings.Contains(m.text, "a fault of its own") || strings.Contains(m.subject, "too many mails") {
		o.breach("%s was told %q", m.to, m.subject)
	}
	for _, line := range logLine.FindAllStringSubmatch(m.text, -1) {
		if n := must(strconv.Atoi(line[1])); n > len(l.hashes) || l.hashes[n-1] != line[2] {
			o.breach("%q to %s shows an event %d that is not the log's", m.subject, m.to, n)
		}
		o.checked[hashesFound]++
	}
	section := acceptedSection.FindStringSubmatch(m.text)
	if m.answers == "" || section == nil {
		return
	}
	for _, line := range verdictLine.FindAllStringSubmatch(section[1], -1) {
		number, text := line[1], line[2] // a long order goes on in the next line
		if f := l.orders[number]; f.Refused || f.Seat != reader.seat || !strings.HasPrefix(f.Order.Text, text) {
			o.breach("%s has a receipt for %s %s, and the log has %+v", m.to, number, text, f)
		}
		if acknowledged[l.name+number] {
			o.breach("the number %s of %s was given twice", number, l.name)
		}
		acknowledged[l.name+number] = true
		o.checked[ordersFound]++
	}
}
