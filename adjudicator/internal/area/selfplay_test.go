package area

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// bout is a game that a test plays through the interfaces of package rules.
type bout struct {
	testing.TB
	game *game
	*position
	options rules.Options
	whim    *rand.Rand
	facts   []rules.Fact
	// seat, if set, acts in place of the mover.
	seat rules.Seat
}

func newBout(tb testing.TB, name string, seed uint64) *bout {
	tb.Helper()
	return boutOf(tb, worlds()[name], seed)
}

func boutOf(tb testing.TB, s rules.Scenario, seed uint64) *bout {
	tb.Helper()
	g := s.Open().(*game)
	return &bout{TB: tb, game: g, position: g.pos, options: s.Info().Defaults(), whim: rand.New(rand.NewPCG(seed, 0))}
}

func (b *bout) Roll(label string, sides int) dice.Die {
	return dice.Die{Label: label, Sides: sides, Value: 1 + b.whim.IntN(sides)}
}

func (b *bout) brief() rules.SeatContext {
	return rules.SeatContext{Seat: cmp.Or(b.seat, b.mover.seat), Options: b.options}
}

func (b *bout) parse(lines []string) (orders []rules.Order) {
	for _, line := range lines {
		parsed, err := b.game.Parse(b.brief().Seat, line)
		if err != nil {
			b.Fatalf("%s: %v", line, err)
		}
		orders = append(orders, parsed...)
	}
	return orders
}

func (b *bout) mustPass(orders []rules.Order) {
	for i, verdict := range b.game.Check(b.brief(), orders) {
		if verdict.Refusal != nil {
			b.Fatalf("%s: %s: %v", b.mover.seat, orders[i].Text, verdict.Refusal)
		}
	}
}

func (b *bout) resolve(orders []rules.Order) []rules.Ruling {
	return b.resolveAll(map[rules.Seat][]rules.Order{b.mover.seat: orders})
}

func (b *bout) resolveAll(orders map[rules.Seat][]rules.Order) []rules.Ruling {
	rulings, err := rules.Resolution{Options: b.options, Orders: orders}.Play(b.game, b)
	if err != nil {
		b.Fatal(err)
	}
	for _, r := range rulings {
		b.facts = append(b.facts, r.Facts...)
	}
	return rulings
}

// wealth is all the money in the game, wherever it is kept.
func wealth(p *position) int {
	total := lo.SumBy(p.powers, p.money)
	if m := Of[merchant](p); m != nil {
		total += lo.SumBy(m.fund, func(n int) int { return n })
	}
	if m := Of[diplomacy](p); m != nil {
		total += lo.SumBy(m.loans, func(l loan) int { return l.amount })
	}
	return total
}

func headcount(p *position) int {
	total := lo.SumBy(p.stacks, func(stack []unit) int { return len(stack) })
	for _, pw := range p.powers {
		total += lo.SumBy(p.reserve(pw), func(l lot) int { return l.count })
	}
	if m := Of[merchant](p); m != nil {
		total += lo.SumBy(m.fleet, func(f freighter) int { return 1 + f.cargo.count })
	}
	return total
}

// audit replays rulings one by one. Money comes only from income and the
// freighter fund, and goes only on purchases, repairs, research, raids and sunken lend lease.
// Units come only from purchases, at their price, and go only in battle or for
// want of a landing place. Every other ruling leaves both totals as they were.
func (b *bout) audit(p *position, rulings []rules.Ruling, orders []rules.Order) {
	for _, r := range rulings {
		money, units := wealth(p), headcount(p)
		wantMoney, wantUnits := 0, 0
		for _, f := range r.Facts {
			switch f := f.(type) {
			case paid:
				wantMoney += map[string]int{"income": f.Amount, "repairs": -f.Amount, "research": -f.Amount, "bombing": -f.Amount}[f.For]
			case reserved:
				if r.Rule == "LG-5" {
					wantUnits += f.Count
				}
			case funded:
				wantMoney += max(0, f.Amount)
			case loanSet:
				if _, z := p.find(f.Ship); z == nowhere {
					wantMoney -= lo.SumBy(Of[diplomacy](p).loans, func(l loan) int {
						if l.ship == f.Ship {
							return l.amount
						}
						return 0
					})
				}
			}
			if err := p.Apply(f); err != nil {
				b.Fatal(err)
			}
		}
		if i := r.Order.Index - 1; i >= 0 && len(r.Facts) > 0 && !slices.Contains(r.Tags, "order lapsed") {
			commands, _ := b.game.ruleset.registry.read(p.mover, orders[i].Text)
			if bought, ok := commands[0].(purchase); ok {
				wantUnits, wantMoney = lo.SumBy(bought.lots, func(l lot) int { return l.count }), -lo.SumBy(bought.lots, func(l lot) int { return l.count * p.mover.price(l.kind) })
			}
		}
		fatal := len(r.Dice) > 0 || syntax.Is(r.Rule, "WC-2", "MM-9", "WC-4", "WC-11")
		if change := headcount(p) - units; change != wantUnits && (!fatal || change > 0) {
			b.Fatalf("the units changed by %d in: %s", change, r.Text)
		}
		if change := wealth(p) - money; change != wantMoney {
			b.Fatalf("the money changed by %d, not %d, in: %s", change, wantMoney, r.Text)
		}
	}
}

// mustBeSound checks what holds between any two turns, unless a rule was waived.
func (b *bout) mustBeSound() {
	for z := range b.everywhere {
		for _, u := range b.stacks[z] {
			_, ship := b.find(u.aboard)
			switch {
			case b.foreign(u.owner, z), u.kind.Domain == battle.Sea && !b.atSea(z), u.kind.Domain == battle.Land && b.atSea(z) && ship != z,
				u.kind.Hold() > 0 && b.room(z, u) < 0, u.kind.Domain == battle.Air && b.atSea(z) && b.freeDecks(u.owner, z, anyUnit) < 0, b.money(u.owner) < 0:
				b.Fatalf("round %d: %s cannot be in %s, with %s", b.round, forces([]unit{u}), b.name(z), b.occupants(z, nil))
			}
		}
	}
}

func (b *bout) mustReplay() {
	p := b.game.ruleset.Open()
	for _, f := range b.facts {
		kind, version := f.Kind()
		data, _ := json.Marshal(f)
		stored, err := b.game.ruleset.Decode(kind, version, data)
		if err != nil || p.Apply(stored) != nil {
			b.Fatalf("%s %s cannot be replayed: %v", kind, data, err)
		}
	}
	if !slices.Equal(p.Ledger(), b.game.Ledger()) {
		b.Fatal("replaying the facts gives another position")
	}
}

func numbered(orders []rules.Order) []rules.Order {
	for i := range orders {
		orders[i].Number = rules.Number{Phase: 1, Index: i + 1}
	}
	return orders
}

func TestUnitsAndMoneyAreConserved(t *testing.T) {
	for _, name := range []string{"world-1939", "world-all"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBout(t, name, 1)
			for b.end == nil && b.round <= 6 {
				orders, before := numbered(b.parse(b.game.StandIn(b.brief(), b.whim))), b.clone()
				b.mustPass(orders)
				if b.audit(before, b.resolve(orders), orders); !b.afterDice {
					b.mustBeSound()
				}
			}
			b.mustReplay()
		})
	}
}

func TestSamplesAreLegalAndTakeOneMail(t *testing.T) {
	for _, s := range []rules.Scenario{worlds()["world-1939"], worlds()["world-1942"], marches()["marches-revised"]} {
		for i, seat := range s.Info().Seats {
			t.Run(s.Info().Name+"/"+string(seat.Seat), func(t *testing.T) {
				b := boutOf(t, s, 1)
				b.mover = b.powers[i]
				orders := b.parse(seat.Sample)
				b.mustPass(orders)
				if b.resolve(orders); b.afterDice {
					t.Error("the turn needs a second mail")
				}
			})
		}
	}
}

// randomLine makes an order about units that are there, so that many are legal.
func (b *bout) randomLine() string {
	pick := func(zones []zone) zone { return zones[b.whim.IntN(len(zones))] }
	from := pick(append(b.zonesWhere(func(z zone) bool { return len(b.own(b.mover, z)) > 0 }), b.base(b.mover)))
	to := from
	for range 1 + b.whim.IntN(3) {
		to = pick(b.Neighbours(to))
	}
	what := lot{b.kinds[b.whim.IntN(len(b.kinds))], 1 + b.whim.IntN(2)}
	if own := b.own(b.mover, from); len(own) > 0 && b.whim.IntN(5) > 0 {
		what.kind = own[b.whim.IntN(len(own))].kind
	}
	forms := []string{
		"MOVE %[1]s from %[2]s to %[3]s", "MOVE %[1]s from %[2]s to %[3]s", "MOVE all from %[2]s to %[3]s", "MOVE %[1]s from %[2]s to %[3]s by sea",
		"NONCOMBAT MOVE %[1]s from %[2]s to %[3]s", "COMBAT MOVE %[1]s from %[2]s to %[3]s land %[2]s", "MOVE %[1]s to %[3]s via %[2]s",
		"ATTACK %[3]s with all from %[2]s retreat after round 1", "ATTACK %[3]s retreat after round 1 to %[2]s", "BOMB %[3]s with %[1]s from %[2]s", "RAID %[3]s with %[1]s from %[2]s",
		"BUY %[1]s", "PLACE %[1]s in %[2]s", "PLACE all in %[3]s", "REPAIR %[2]s", "DECLARE WAR", "LEND 6 from %[2]s to %[3]s", "STARVE %[2]s",
		"SHIP %[1]s on freighter %[4]d to %[3]s", "SHIP 1 tank on freighter %[4]d to Murmansk", "LAY UP freighter %[4]d in %[2]s",
		"ESCORT freighter %[4]d with %[1]s", "ASSIGN freighter %[4]d to Murmansk",
	}
	if b.IsVerb("RESEARCH") {
		forms = append(forms, "RESEARCH %[4]d dice for long range", "BUY 1 carrier", "PLACE 1 carrier in %[3]s with %[1]s")
	}
	line := fmt.Sprintf(forms[b.whim.IntN(len(forms))]+"%[4]T", what, b.name(from), b.name(to), 1+b.whim.IntN(4))
	return line[:len(line)-len("int")]
}

func TestRandomOrders(t *testing.T) {
	scenarios := maps.Clone(worlds())
	maps.Copy(scenarios, marches())
	for name, s := range scenarios {
		for seed := range uint64(2) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				b, clauses, waiving := boutOf(t, s, seed), s.Info().Rules, seed%2 == 1
				for b.end == nil && b.round <= 2 {
					var orders []rules.Order
					for range 16 {
						parsed, _ := b.game.Parse(b.mover.seat, b.randomLine())
						orders = append(orders, parsed...)
					}
					for i := range orders {
						orders[i].Waived = lo.Filter(lo.Map(clauses, func(r rules.Rule, _ int) string { return r.ID }), func(string, int) bool { return waiving && b.whim.IntN(3) == 0 })
					}
					verdicts := b.game.Check(b.brief(), orders)
					orders = numbered(lo.Filter(orders, func(rules.Order, int) bool { v := verdicts[0]; verdicts = verdicts[1:]; return v.Refusal == nil }))
					b.mustPass(orders)
					before := b.clone()
					if b.audit(before, b.resolve(orders), orders); !waiving && !b.afterDice {
						b.mustBeSound()
					}
					b.game.Form(b.brief())
					b.game.Describe(b.brief())
					b.game.Map(rules.SeatContext{Options: b.options, Recent: b.facts[max(0, len(b.facts)-50):]})
				}
				b.mustReplay()
			})
		}
	}
}

// BenchmarkResolveTurn reports the median time to resolve both phases of a
// power's turn, with verifiable dice, over whole games of stand-ins. Each phase
// counts with the quickest of five runs, which leaves out a busy machine's pauses.
func BenchmarkResolveTurn(bench *testing.B) {
	for _, name := range []string{"world-1939", "world-1942"} {
		bench.Run(name, func(bench *testing.B) {
			var turns []time.Duration
			for seed := uint64(0); bench.Loop(); seed++ {
				for b := newBout(bench, name, seed); b.end == nil; {
					r := rules.Resolution{Options: b.options, Orders: map[rules.Seat][]rules.Order{b.mover.seat: b.parse(b.game.StandIn(b.brief(), b.whim))}}
					if !b.afterDice {
						turns = append(turns, 0)
					}
					opening, quickest := b.game, time.Hour
					for range 5 {
						b.game = opening.Clone().(*game)
						b.position = b.game.pos
						start := time.Now()
						if _, err := r.Play(b.game, dice.NewKey(nil, fmt.Sprint(seed, len(turns)))); err != nil {
							bench.Fatal(err)
						}
						quickest = min(quickest, time.Since(start))
					}
					turns[len(turns)-1] += quickest
				}
			}
			slices.Sort(turns)
			bench.ReportMetric(turns[len(turns)/2].Seconds()*1000, "median-ms/turn")
		})
	}
}
