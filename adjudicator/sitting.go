package adjudicator

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
	"umpire/events"
)

// Host is all that a decision takes from outside the game.
type Host struct {
	Now time.Time
	// Arrived is when the mail in hand reached the inbox, if there is one. A new
	// game's id goes by it, so the mail gives the same dice whenever it is read.
	Arrived time.Time
	// Master is the key from which every phase's secret is derived.
	Master  []byte
	Library *Library
	// Games lists the host's games. It is called only for commands that need it.
	Games func() []Summary
	// MayCreate says whether the mail's sender may create a game.
	MayCreate bool
}

// Decision is what came of a mail or of the passing of time. A host commits
// all of it in one transaction, or none.
type Decision struct {
	// Game is the state after Events.
	Game   *Game
	Events []events.Event
	Mails  []Outgoing
	// Results holds the public record of each phase that was resolved.
	Results []view.Replay
	// Rekey lists the people whose reply keys are revoked, before Mails go out.
	Rekey []string
	// Confirmed is set if the mail used up its Held request.
	Confirmed bool
}

// Outgoing is one mail to one person.
type Outgoing struct {
	To     string
	Report view.Report
	// Receipt marks the answer to the mail that was received.
	Receipt bool
	// Observer and Deadline are as in events.Notice.
	Observer, Deadline bool
	// Export asks the host to attach the game's log.
	Export bool
	// Asks is what a reply of CONFIRM will carry out. The host keeps it.
	Asks *Held
}

// sitting is one decision in the making. It works on a clone of the game, so
// that dropping it undoes everything.
type sitting struct {
	host      Host
	before, g *Game
	events    []events.Event
	// err is the first fault. After one, emit does nothing.
	err error
	// dry is set for CHECK and PREVIEW, which must not touch an unrevealed key.
	dry bool

	news     []news
	direct   []Outgoing
	welcomes []string
	rekey    []string
	// endings has the position at the end of each phase that is resolved.
	resolved []*phase
	endings  []rules.Position
	// stale is set when the orders on file must be checked again. That waits for
	// the end of the mail, since a later ADJUST may mend what an earlier broke.
	stale bool
	// reports is set when everyone is owed a full report.
	reports bool
}

// news is something that some people must hear. Each of them gets one mail
// with all their news, or has it in their receipt or report.
type news struct {
	to       []string
	headline string
	blocks   []view.Block
}

func (g *Game) sit(host Host) *sitting {
	host.Now = host.Now.UTC().Truncate(time.Second)
	return &sitting{host: host, before: g, g: g.clone()}
}

// fork returns a sitting that goes on from s, and can be dropped or adopted.
func (s *sitting) fork() *sitting {
	f := *s
	f.g = s.g.clone()
	f.events, f.news, f.direct = slices.Clip(s.events), slices.Clip(s.news), slices.Clip(s.direct)
	f.welcomes, f.rekey, f.resolved = slices.Clip(s.welcomes), slices.Clip(s.rekey), slices.Clip(s.resolved)
	f.endings = slices.Clip(s.endings)
	return &f
}

// emit appends facts to the log and folds them into the game.
func (s *sitting) emit(facts ...rules.Fact) {
	for _, fact := range facts {
		if s.err != nil {
			return
		}
		e := events.Event{Number: s.g.length + 1, Time: s.host.Now}
		e.Type, e.Version = fact.Kind()
		data, err := json.Marshal(fact)
		if err == nil {
			e.Data = data
			e.Hash = e.Sum(s.g.head)
			s.events = append(s.events, e)
			err = s.g.evolve(s.host.Library, e, fact)
		}
		if err != nil {
			s.fail(fmt.Errorf("%s: %w", e.Type, err))
		}
	}
}

func (s *sitting) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *sitting) tell(to []string, headline string, blocks ...view.Block) {
	s.news = append(s.news, news{distinct(to), headline, blocks})
}

// announce tells everyone, observers too, so it must name no address.
func (s *sitting) announce(headline string, blocks ...view.Block) {
	s.tell(s.g.everyone(), headline, blocks...)
}

// tellSeat tells a seat's player, if it has one. A preview tells nothing to
// someone who would only get the seat by it.
func (s *sitting) tellSeat(id rules.Seat, headline string, blocks ...view.Block) {
	if address := s.g.seat(id).address; !s.dry || s.before.trusts(address, id) {
		s.tell([]string{address}, headline, blocks...)
	}
}

// newsFor returns a person's news under its first headline.
func (s *sitting) newsFor(reader string) (headline string, blocks []view.Block) {
	for _, n := range s.news {
		if slices.Contains(n.to, reader) {
			if blocks = append(blocks, n.blocks...); headline == "" {
				headline = n.headline
			}
		}
	}
	return headline, blocks
}

// decide closes the sitting, and writes to all who are owed a mail. The
// receipt, if there is one, goes first and has its reader's news already.
func (s *sitting) decide(receipt *Outgoing) (Decision, error) {
	if s.err != nil {
		return Decision{}, s.err
	}
	g := s.g
	d := Decision{Game: g, Events: s.events, Rekey: s.rekey}
	if receipt != nil {
		d.Mails = append(d.Mails, *receipt)
	}
	d.Mails = append(d.Mails, s.direct...)

	members, drawn := g.everyone(), gallery{}
	for _, reader := range distinct(members, s.before.everyone()) {
		member := slices.Contains(members, reader)
		if !member {
			d.Rekey = append(d.Rekey, reader)
		}
		headline, blocks := s.newsFor(reader)
		welcome := slices.Contains(s.welcomes, reader)
		mail := Outgoing{To: reader, Observer: member && !g.takesPart(reader)}
		switch {
		case member && g.started() && (s.reports || welcome):
			mail.Report = g.report(reader, s.host.Now, briefing{headline, blocks, s.resolved, welcome}, drawn)
			mail.Deadline = len(g.owes(reader)) > 0
			mail.Export = g.end != nil && g.takesPart(reader)
		case len(blocks) > 0 && (receipt == nil || receipt.To != reader):
			mail.Report = g.note(reader, s.host.Now, headline, compose.Section("", blocks...))
			mail.Deadline = len(g.owes(reader)) > 0 && g.open().inGrace
		default:
			continue
		}
		d.Mails = append(d.Mails, mail)
	}
	for _, mail := range d.Mails {
		shareCharts(mail.Report.Sections...)
	}
	for i, p := range s.resolved {
		d.Results = append(d.Results, g.record([]*phase{p}, nil, s.endings[i]))
	}
	return d, nil
}
