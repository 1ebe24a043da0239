package simulation

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/events"
)

var library = adjudicator.NewLibrary(nil)

var (
	logLine = regexp.MustCompile(`(?m)^log: (\w{64})$`)
	// A receipt's section ends at the next heading, and each verdict in it begins
	// with its number.
	acceptedSection = regexp.MustCompile(`(?s)\nAccepted\n-+\n(.*?)(?:\n[^\n]+\n-{3,}\n|$)`)
	verdictLine     = regexp.MustCompile(`(?m)^(\d+\.\d+) +(.+)$`)
)

// counters has what happened, or what was checked.
type counters map[string]int

func (t counters) add(more counters) {
	for what, n := range more {
		t[what] += n
	}
}

func (t counters) String() string {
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

// oracle checks the promise as the players could: from their mail, and from the logs.
type oracle struct {
	*players
	logs map[string]*parsedLog
	// first has the first copy of each mail, and answers those by the letter's id.
	first   []mail
	answers map[string][]mail

	checked    counters
	violations []string
}

func (o *oracle) violation(format string, args ...any) {
	o.violations = append(o.violations, fmt.Sprintf(format, args...))
}

// checkPromise is for players whose mail has all been delivered.
func checkPromise(c *players, logs map[string][]events.Event) *oracle {
	o := &oracle{players: c, logs: map[string]*parsedLog{}, answers: map[string][]mail{}, checked: counters{}}
	for _, p := range c.people {
		o.logs[p.game.name] = &parsedLog{}
	}
	o.compareCopies()
	for _, name := range slices.Sorted(maps.Keys(logs)) {
		o.logs[name] = parseLog(name, logs[name])
		o.verify(name, logs[name])
		o.checkPhases(o.logs[name])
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
			o.violation("two copies of %q to %s differ", m.subject, m.to)
		default:
			o.checked[copiesAgreed]++
		}
	}
}

func (o *oracle) verify(name string, log []events.Event) {
	g, err := library.Replay(log)
	if err != nil {
		o.violation("%s cannot be replayed: %v", name, err)
		return
	}
	for _, fault := range g.Audit().Faults {
		o.violation("%s fails its audit: %s", name, fault)
	}
	o.checked[gamesVerified]++
}

// checkPhases wants one resolution of a phase, and one report of it for each reader.
func (o *oracle) checkPhases(l *parsedLog) {
	for _, p := range l.phases {
		if len(p.secrets) == 0 {
			continue
		}
		if len(p.secrets) > 1 {
			o.violation("phase %d of %s was resolved %d times", p.number, l.name, len(p.secrets))
		}
		reports, revealed := map[string]int{}, fmt.Sprintf("\nsecret %d: %s\n", p.key, p.secrets[0])
		for _, m := range o.answers[""] {
			if strings.Contains(m.text, revealed) {
				reports[m.to]++
			}
		}
		for _, reader := range o.people {
			if n := reports[reader.address]; reader.game.name == l.name && n != 1 {
				o.violation("%s has %d different reports of phase %d", reader.address, n, p.number)
			}
		}
		o.checked[phasesResolved]++
	}
}

func (o *oracle) checkAnswer(l *letter) {
	answers := o.answers[l.id]
	if len(answers) != 1 {
		o.violation("%s from %s has %d different answers: %.60q", l.id, l.from, len(answers), l.text)
		return
	}
	o.checked[lettersAnswered]++
	if strings.HasPrefix(l.text, "RULING") {
		entered := slices.DeleteFunc(slices.Clone(o.logs[l.game].commands), func(command string) bool {
			return strings.TrimSuffix(command, ".") != strings.TrimSuffix(l.text, ".")
		})
		if len(entered) != 1 {
			o.violation("%q stands %d times in the log of %s", l.text, len(entered), l.game)
		}
	}
}

// checkFacts looks in the log for what a mail says is there.
func (o *oracle) checkFacts(m mail, acknowledged map[string]bool) {
	reader := o.person(m.to)
	l := o.logs[reader.game.name]
	if strings.Contains(m.text, "a fault of its own") || strings.Contains(m.subject, "too many mails") {
		o.violation("%s was told %q", m.to, m.subject)
	}
	for _, line := range logLine.FindAllStringSubmatch(m.text, -1) {
		if !l.seals[line[1]] {
			o.violation("%q to %s shows a seal that is not the log's", m.subject, m.to)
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
			o.violation("%s has a receipt for %s %s, and the log has %+v", m.to, number, text, f)
		}
		if acknowledged[l.name+number] {
			o.violation("the number %s of %s was given twice", number, l.name)
		}
		acknowledged[l.name+number] = true
		o.checked[ordersFound]++
	}
}
