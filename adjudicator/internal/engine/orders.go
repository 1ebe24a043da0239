package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// The commands on a seat's orders. They go into its draft, which closeDrafts files.

// onDraft makes a runner of a change to the draft that a command belongs to.
func onDraft(change func(*play.Tx, *draft, command.Command) error) runner {
	return func(h *mailHandler, c command.Command) error {
		d, err := draftFor(h, c)
		if err != nil {
			return err
		}
		return change(h.tx, d, c)
	}
}

func addOrder(tx *play.Tx, d *draft, c command.Command) error {
	switch {
	case c.Refusal != nil:
		d.batch.Orders = append(d.batch.Orders, merge.Submission{Typed: c.Text, Refusal: rules.AsRefusal(c.Refusal)})
	case d.blind != nil:
		d.batch.Orders = append(d.batch.Orders, play.ParseBlind(tx.Game, d.batch.Seat, c.Text, d.batch.Orders...)...)
	default:
		d.batch.Orders = append(d.batch.Orders, play.ParseOrder(tx.Game, d.batch.Seat, c.Text, d.batch.Orders...)...)
	}
	return nil
}

// setIntent runs PASS and WAIT.
func setIntent(_ *play.Tx, d *draft, c command.Command) error {
	d.intent = c.Verb
	return nil
}

func keepFile(_ *play.Tx, d *draft, _ command.Command) error {
	d.batch.Merge.Add, d.batch.Merge.MayResend = true, false
	return nil
}

func clearOrders(tx *play.Tx, d *draft, _ command.Command) error {
	d.batch.Orders, d.touched = nil, true
	if d.ahead {
		play.ClearAhead(tx, d.batch.Seat, d.batch.Merge)
	} else {
		play.Clear(tx, d.batch.Seat, d.batch.Merge)
	}
	if d.batch.Merge.Yields {
		d.result.Cleared = "CLEAR dropped the earlier orders, but for those that you have sent since."
	} else {
		d.result.Cleared = "CLEAR dropped all earlier orders."
	}
	return nil
}

// cancelOrders takes "12.3", or "3" for the same. Numbers never shift, so mails
// that cross in the post cannot drop the wrong order.
func cancelOrders(tx *play.Tx, d *draft, c command.Command) error {
	if d.blind != nil {
		return rules.Refuse("", "You hold a seat, so you cannot pick among another's orders. CLEAR drops them all.")
	}
	flush(tx, d)
	typed := c.Numbers()
	if len(typed) == 0 || strings.ContainsFunc(strings.Join(typed, ""), unicode.IsLetter) {
		return rules.Refuse("", "CANCEL takes an order's number, which stands before it in the list of orders on file.")
	}
	for i, word := range typed {
		var number rules.Number
		if number.UnmarshalText([]byte(word)) != nil || number.Phase >= d.phase {
			continue
		}
		if !tx.Game.Phases.IsLatest(number.Phase) {
			return rules.Refuse("", "Phase %d is over, so it is too late to cancel %s.", number.Phase, number)
		}
		typed[i] = tx.Game.Phases.NumberInForce(number).String()
	}
	if d.touched = true; d.ahead {
		return cancelAhead(tx, d, typed)
	}
	f := tx.Game.Filing(d.batch.Seat)
	for _, word := range typed {
		i := merge.IndexOf(f.Orders, word)
		if i < 0 {
			return rules.Refuse("", "You have no order %s on file. Those that are stand below, each with its number.", word)
		}
		d.result.Notef("%s is cancelled.", f.Orders[i].Listed())
		tx.Emit(game.OrderWithdrawn{Number: f.Orders[i].Number, Seat: f.Seat})
	}
	return nil
}

func cancelAhead(tx *play.Tx, d *draft, typed []string) error {
	ahead := tx.Game.Ahead(d.batch.Seat)
	var kept []game.AheadOrder
	for _, o := range ahead.Orders {
		if number := strconv.Itoa(o.Number); slices.Contains(typed, number) {
			typed = lo.Without(typed, number)
			d.result.Notef("%s is cancelled.", o.Order.Text)
		} else {
			kept = append(kept, o)
		}
	}
	if len(typed) > 0 {
		d.result.Notes = nil
		return rules.Refuse("", "You have no order %s filed ahead.", typed[0])
	}
	ahead.Orders = kept
	tx.Emit(ahead)
	return nil
}

func setLuck(h *mailHandler, c command.Command) error {
	if c.Args == "" {
		return c.Misused()
	}
	d, err := draftFor(h, c)
	if err == nil {
		d.luck = cmp.Or(d.luck, c.Args)
	}
	return err
}

// writeAhead runs AHEAD. Below a seat's orders it is not bound to that seat, as the
// writer's next turn may be another's.
func writeAhead(h *mailHandler, _ command.Command) error {
	if !h.proxy && !h.ahead && !h.line.justNamed {
		h.as = ""
	}
	h.ahead = true
	return nil
}

func writeAs(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	id, err := g.Scenario.FindSeat(c.Args)
	if err == nil && !g.Roster.Plays(h.mail.From, id) {
		err = rules.Refuse("", "You do not hold the seat %s. A gamemaster writes for a player with FOR %[1]s.", id)
	}
	if err != nil {
		h.rejected = true // or the lines after it would go to the wrong seat
		return err
	}
	h.as, h.proxy, h.ahead = id, false, false
	return nil
}

func writeFor(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	id, err := g.Scenario.FindSeat(c.Args)
	if err != nil {
		return err
	}
	if !g.Roster.Plays(h.mail.From, id) {
		if err := needsClearSight(h, "write FOR the other side, since the verdicts would show its forces"); err != nil {
			h.rejected = true // the lines below are not for the sender's own seat
			return err
		}
	}
	h.as, h.proxy, h.ahead = id, !g.Roster.Plays(h.mail.From, id), false
	if h.proxy {
		h.enact(c, game.GamemasterRuled{Text: g.WroteFor(id)})
	}
	return nil
}
