// Package drafting answers the board, on which a player builds a turn by tapping.
// It reads a draft as a mail would be read, has the family's rules.Menu propose
// changes to it, and keeps those that the family's check accepts.
//
// It is given views and never the game, so it can neither change anything nor
// show what its viewer may not see.
package drafting

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
	"umpire/adjudicator/view"
)

// The limits on a draft. They are lower than a mail's, since each choice repeats it.
const (
	maxLines = 400
	maxWords = 5000
	maxBytes = 32_000
)

// ErrTooLong is the answer to a draft that is past a limit.
var ErrTooLong = fmt.Errorf("the board takes a draft of up to %d lines, %d words and %d bytes", maxLines, maxWords, maxBytes)

// typingAdvice is a further sentence of a task that names a command, which nobody types on the board.
var typingAdvice = regexp.MustCompile(`\. [^.]*\b[A-Z]{4,}\b[^.]*`)

// Board answers one request. Under fog it judges on the view that through returns: the same
// viewer's, with play as one seat sees it.
func Board(s *scenario.Scenario, v *game.View, through func(rules.Seat) *game.View, request view.BoardRequest) (view.Board, error) {
	phase := v.Phases.Open()
	if phase == nil {
		return view.Board{}, game.ErrNoOpenPhase
	}
	id, seats, err := chooseSeat(s, v, request.Seat)
	if err != nil {
		return view.Board{}, err
	}
	b := view.Board{Phase: phase.Number, Stage: phase.Name, Seat: string(id), Seats: seats, Ahead: request.Ahead || !phase.Involves(id)}
	if v.FogHolds() {
		if !slices.Contains(v.TrustedSeats(), id) {
			return fogged(b, v.ForPublic()), nil
		}
		v = through(id)
	}
	turn := play.TurnSeen(v, id, b.Ahead)
	if turn == nil {
		return view.Board{}, errors.New(v.Info.SeatTitle(id) + " has no turn left to write")
	}
	b.Draft = lo.FromPtrOr(request.Draft, strings.Join(rules.OrderTexts(turn.OnFile()), "\n"))
	if len(b.Draft) > maxBytes || strings.Count(b.Draft, "\n") >= maxLines || len(strings.Fields(b.Draft)) > maxWords {
		return view.Board{}, ErrTooLong
	}
	d := read(s, v, turn, b.Draft)
	d.judge(turn, !request.Quick && request.Place == "" && request.Panel == "")
	b.Lines = d.verdicts()
	b.Mail, b.FinalMail, b.Doubt = d.mails(b.Ahead)

	position, context := turn.Position(), turn.Context()
	context.Orders = d.accepted
	duty, _ := lo.Find(position.Prompt(context.Options).Acting, func(duty rules.Duty) bool { return duty.Seat == id })
	b.Task = typingAdvice.ReplaceAllString(duty.Task, "")
	b.Final = slices.Contains(v.TrustedSeats(), id) && lo.Ternary(b.Ahead, v.Ahead(id).Done, !slices.Contains(phase.WaitingFor(), id))
	b.Map, b.Battlefield = rules.Map(position, context), ask.Battlefield(position)
	if chooser, ok := rules.As[rules.Chooser](position); ok {
		t := newTrial(d, position, context, chooser, request.Quick)
		b.Spots, b.Panels = t.menu.Spots(), t.panels(request.Panel)
		if drawer, ok := rules.As[rules.ArrowDrawer](t.menu); ok {
			b.Map.Arrows = append(b.Map.Arrows, drawer.Arrows()...)
		}
		if request.Place != "" {
			b.Selection = t.usefulSelection(request.Place, request.Picked)
		}
		if request.Place == "" && request.Panel == "" {
			b.Defaults, b.Warnings, b.Sequel = t.defaults(b.Spots), t.warnings(), t.sequel()
		}
		b.Partial = t.partial
	}
	if len(v.Info.Seat(id).Standing) > 0 {
		b.Panels = append(b.Panels, standingPanel(v, d, request.Panel))
	}
	return b, nil
}

// fogged is the board of a seat whose forces the viewer does not see.
func fogged(b view.Board, public *game.View) view.Board {
	b.Fogged, b.Map = true, rules.Map(public.Position(), public.SeatContext(""))
	b.Task = "This game has fog of war, and the map shows only what both sides know. Only a side's own player can see its forces, and write its turn."
	return b
}

// chooseSeat returns the seat that was asked for, or else the one with most to do,
// and the seats to choose among: the viewer's own, or all for one who has none.
func chooseSeat(s *scenario.Scenario, v *game.View, asked string) (id rules.Seat, seats []view.BoardSeat, err error) {
	phase, own := v.Phases.Open(), v.TrustedSeats()
	urgent := slices.Concat(phase.WaitingFor(), phase.Seats())
	standIn := func(id rules.Seat, _ int) bool { return v.Roster.Seat(id).StandIn }
	if len(own) == 0 {
		own = v.Roster.AllSeats()
		urgent = slices.Concat(lo.Reject(phase.Seats(), standIn), phase.Seats())
	}
	id = lo.FindOrElse(urgent, own[0], func(id rules.Seat) bool { return slices.Contains(own, id) })
	if asked != "" {
		id, err = s.FindSeat(asked)
	}
	return id, lo.Map(own, func(id rules.Seat, i int) view.BoardSeat {
		return view.BoardSeat{Seat: string(id), Title: v.Info.SeatTitle(id), Acting: phase.Involves(id), StandIn: standIn(id, i)}
	}), err
}
