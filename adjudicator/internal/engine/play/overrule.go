package play

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Overruling is the one change with which a phase is decided again.
type Overruling struct {
	Kind OverrulingKind
	// Verdict is the index of the verdict at stake, or 0. It is the same in the
	// phase that decides it again.
	Verdict int
	// Waived lists the rules to lift, for Allow.
	Waived []string
	// Option is for ChangeOption.
	Option game.OptionSet
	// Set has dice with their new values, and Rerolled labels, for ChangeDice.
	Set      []dice.Die
	Rerolled []string
}

// OverrulingKind is what an Overruling changes.
type OverrulingKind int

// The kinds.
const (
	Allow  OverrulingKind = iota + 1 // a refused order
	Strike                           // an order on file
	ChangeDice
	ChangeOption
)

// Redone is how a phase came out the second time.
type Redone struct {
	// NewDice is set if it rolled a die that no earlier decision had.
	NewDice bool

	fallen map[rules.Seat][]string
	// Change leads from the first ending to the second.
	Change
}

// Fallen lists the other orders of some seats that were played before, and now are not.
func (r Redone) Fallen(seats []rules.Seat) []string {
	return lo.FlatMap(seats, func(id rules.Seat, _ int) []string { return r.fallen[id] })
}

// Redo decides a resolved phase again, under the next number, and abandons all later ones.
// New dice come from the secret that was fixed before the OVERRULE.
func Redo(tx *Tx, p *game.Phase, o Overruling) (Redone, error) {
	MailBack(tx, tx.Game.Phases.LostBy(p), WithdrawAhead(tx))
	return redo(tx, p, o, tx.Game.Commitment)
}

// RedoSparing is Redo for a caller that carries later phases forward. It mails nothing
// back, and unless it needs new dice it leaves their secret unrevealed.
func RedoSparing(tx *Tx, p *game.Phase, o Overruling) (Redone, error) {
	if tried, err := redo(tx.DryFork(), p, o, p.Commitment); err != nil || tried.NewDice {
		return redo(tx, p, o, tx.Game.Commitment)
	}
	return redo(tx, p, o, p.Commitment)
}

func redo(tx *Tx, p *game.Phase, o Overruling, secret dice.Commitment) (Redone, error) {
	g := tx.Game
	redone := Redone{Change: Change{was: g.FullPositionAt(p.Ending)}, fallen: map[rules.Seat][]string{}}
	closeOpenPhase(tx)
	if openPhase(tx, game.PhaseOpened{Redoes: p.Number, Commitment: secret}, g.FullPositionAt(p.Deciding).Prompt(p.Options)); tx.err != nil {
		return Redone{}, tx.err
	}
	if _, _, err := Refile(tx, o); err != nil {
		return Redone{}, err
	}
	again := g.Phases.Open()
	if now := g.Prompt(); now.End == nil && now.Name != again.Name {
		return Redone{}, rules.Refuse("", "With that option phase %d would be %q, but its orders were written for %q. ROLLBACK TO PHASE %[1]d, and then set the OPTION.",
			p.Number, now.Name, again.Name)
	}
	for _, f := range g.Record(p).Filings {
		File(tx, Batch{Seat: f.Seat})
		for _, order := range f.Orders {
			struck := o.Kind == Strike && order.Number.Index == o.Verdict
			if !struck && g.Filing(f.Seat).Index(rules.Number{Phase: again.Number, Index: order.Number.Index}) < 0 {
				redone.fallen[f.Seat] = append(redone.fallen[f.Seat], order.Text)
			}
		}
	}
	decided := reveal(tx)
	decided.Set, decided.Rerolled = o.Set, o.Rerolled
	resolve(tx, decided)
	redone.now = g.FullPositionAt(g.History)
	redone.NewDice = slices.ContainsFunc(game.DiceOf(g.Record(again).Outcomes()), func(d dice.Die) bool { return d.Origin == "" })
	return redone, nil
}

// Refile makes an overruling's change to what is on file in the open phase. It
// returns the seat whose order is at stake, if any, and what became of its file.
func Refile(tx *Tx, o Overruling) (id rules.Seat, result outcome.Verdicts, err error) {
	if o.Kind == ChangeOption {
		tx.Emit(o.Option)
	}
	if o.Verdict == 0 {
		return "", result, nil
	}
	record := tx.Game.Record(tx.Game.Phases.Open())
	ruling, _ := record.Ruling(o.Verdict)
	v := ruling.Verdict
	file := func(sub merge.Submission) outcome.Verdicts {
		return File(tx, Batch{Seat: v.Seat, By: v.By, Orders: []merge.Submission{sub}})
	}
	switch onFile := record.Filing(v.Seat).Orders; {
	case o.Kind == Strike:
		tx.Emit(game.OrderWithdrawn{Number: ruling.Number, Seat: v.Seat})
		struck := rules.Refuse("", "It was on file as %s, and has been struck by a ruling.", ruling.Number)
		result = file(merge.Submission{Typed: v.Typed, Order: v.Order, Refusal: struck})
	case v.Refused && v.Order != nil && !slices.Contains(rules.OrderTexts(onFile), v.Order.Text):
		order := *v.Order
		order.Waived = lo.Compact(lo.Uniq(slices.Concat(order.Waived, o.Waived)))
		// Below it go the order that it stood above, and any added to the end since.
		below := lo.Filter(onFile, func(other rules.Order, _ int) bool {
			i := other.Number.Index
			filed, _ := record.Ruling(i)
			return i == v.Above || i > o.Verdict && filed.Verdict.Above == 0
		})
		result = file(merge.Submission{Typed: v.Typed, Order: &order, Above: merge.Indexes(below)})
		if o.Kind == Allow && len(result.Accepted) == 0 {
			return "", result, stillRefused(order, result.Refused[len(result.Refused)-1])
		}
	case o.Kind == Allow:
		return "", result, rules.Refuse("", "That order is on file already, under a later number.")
	}
	return v.Seat, result, nil
}

func stillRefused(order rules.Order, again view.Ruling) error {
	if again.Rule == "" || slices.Contains(order.Waived, again.Rule) {
		return rules.Refuse(again.Rule, "The order cannot be carried out, whatever is waived: %s ADJUST can change the position instead.", again.Text)
	}
	return rules.Refuse(again.Rule, "The order also breaks this rule: %s To waive it too, write ALLOW %s after the number.",
		again.Text, strings.Join(append(order.Waived, again.Rule), " "))
}
