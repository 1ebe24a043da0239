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
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/module/lendlease"
	"umpire/adjudicator/internal/area/module/merchant"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/present"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// testGame is a game that a test plays through the interfaces of package rules.
type testGame struct {
	testing.TB
	game    *game
	pos     *state.Position
	options rules.Options
	rng     *rand.Rand
	facts   []rules.Fact
	// seat, if set, acts in place of the mover.
	seat rules.Seat
}

func newTestGame(tb testing.TB, name string, seed uint64) *testGame {
	tb.Helper()
	return openTestGame(tb, worlds()[name], seed)
}

func openTestGame(tb testing.TB, s rules.Scenario, seed uint64) *testGame {
	tb.Helper()
	g := s.Open().(*game)
	return &testGame{TB: tb, game: g, pos: g.pos, options: s.Info().Defaults(), rng: rand.New(rand.NewPCG(seed, 0))}
}

func (b *testGame) Roll(label string, sides int) dice.Die {
	return dice.Die{Label: label, Sides: sides, Value: 1 + b.rng.IntN(sides)}
}

func (b *testGame) seatContext() rules.SeatContext {
	return rules.SeatContext{Seat: cmp.Or(b.seat, b.pos.Mover.Seat), Options: b.options}
}

func (b *testGame) parse(lines []string) (orders []rules.Order) {
	for _, line := range lines {
		parsed, err := b.game.Parse(b.seatContext().Seat, line)
		if err != nil {
			b.Fatalf("%s: %v", line, err)
		}
		orders = append(orders, parsed...)
	}
	return orders
}

func (b *testGame) mustPass(orders []rules.Order) {
	for i, verdict := range b.game.Check(b.seatContext(), orders) {
		if verdict.Refusal != nil {
			b.Fatalf("%s: %s: %v", b.pos.Mover.Seat, orders[i].Text, verdict.Refusal)
		}
	}
}

func (b *testGame) resolve(orders []rules.Order) []rules.Ruling {
	return b.resolveAll(map[rules.Seat][]rules.Order{b.pos.Mover.Seat: orders})
}

func (b *testGame) resolveAll(orders map[rules.Seat][]rules.Order) []rules.Ruling {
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
func wealth(p *state.Position) int {
	total := lo.SumBy(p.Scenario.Powers, p.Money)
	if m := state.Of[merchant.State](p); m != nil {
		total += lo.SumBy(m.Fund, func(n int) int { return n })
	}
	if m := state.Of[lendlease.State](p); m != nil {
		total += lo.SumBy(m.Loans, func(l lendlease.Loan) int { return l.Amount })
	}
	return total
}

func headcount(p *state.Position) int {
	total := lo.SumBy(p.Stacks, func(stack []state.Unit) int { return len(stack) })
	for _, pw := range p.Scenario.Powers {
		total += lo.SumBy(p.Reserve(pw), func(l state.Lot) int { return l.Count })
	}
	if m := state.Of[merchant.State](p); m != nil {
		total += lo.SumBy(m.Fleet, func(f merchant.Freighter) int { return 1 + f.Cargo.Count })
	}
	return total
}

func loansAboard(p *state.Position, ship int) (sum int) {
	for _, l := range state.Of[lendlease.State](p).Loans {
		if l.Ship == ship {
			sum += l.Amount
		}
	}
	return sum
}

// audit replays rulings one by one. Money comes only from income and the
// freighter fund, and goes only on purchases, repairs, research, raids and sunken lend lease.
// Units come only from purchases, at their price, and go only in battle or for
// want of a landing place. Every other ruling leaves both totals as they were.
func (b *testGame) audit(p *state.Position, rulings []rules.Ruling, orders []rules.Order) {
	for _, r := range rulings {
		money, units := wealth(p), headcount(p)
		wantMoney, wantUnits := 0, 0
		for _, f := range r.Facts {
			switch f := f.(type) {
			case state.Paid:
				wantMoney += map[string]int{"income": f.Amount, "repairs": -f.Amount, "research": -f.Amount, "bombing": -f.Amount}[f.For]
			case state.Reserved:
				if r.Rule == "LG-5" {
					wantUnits += f.Count
				}
			case merchant.Funded:
				wantMoney += max(0, f.Amount)
			case lendlease.LoanSet:
				if _, z := p.Find(f.Ship); z == state.Nowhere {
					wantMoney -= loansAboard(p, f.Ship)
				}
			}
			if err := p.Apply(f); err != nil {
				b.Fatal(err)
			}
		}
		if i := r.Order.Index - 1; i >= 0 && len(r.Facts) > 0 && !slices.Contains(r.Tags, "order lapsed") {
			commands, _ := parse.Commands(b.game.ruleset.registry, p.Mover, orders[i].Text)
			if bought, ok := commands[0].(economy.Purchase); ok {
				wantUnits, wantMoney = lo.SumBy(bought.Lots, func(l state.Lot) int { return l.Count }), -lo.SumBy(bought.Lots, func(l state.Lot) int { return l.Count * p.Price(p.Mover, l.Type) })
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
func (b *testGame) mustBeSound() {
	for z := range b.pos.Scenario.Board.Zones {
		for _, u := range b.pos.Stacks[z] {
			_, ship := b.pos.Find(u.Aboard)
			switch {
			case b.pos.Foreign(u.Owner, z) && (!b.pos.Scenario.Profile.HasContests() || u.Type.Domain != battle.Land), u.Type.Domain == battle.Sea && !b.pos.Scenario.Board.IsSea(z), u.Type.Domain == battle.Land && b.pos.Scenario.Board.IsSea(z) && ship != z,
				u.Type.Hold() > 0 && b.pos.RoomAboard(z, u) < 0, u.Type.Domain == battle.Air && b.pos.Scenario.Board.IsSea(z) && b.pos.FreeDecks(u.Owner, z, state.AnyUnit) < 0, b.pos.Money(u.Owner) < 0:
				b.Fatalf("round %d: %s cannot be in %s, with %s", b.pos.Round, state.NameForces([]state.Unit{u}), b.pos.Scenario.Board.Name(z), present.Occupants(b.pos, z, nil))
			}
		}
	}
}

func (b *testGame) mustReplay() {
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
			b := newTestGame(t, name, 1)
			for b.pos.End == nil && b.pos.Round <= 6 {
				orders, before := numbered(b.parse(b.game.StandIn(b.seatContext(), b.rng))), b.pos.Clone()
				b.mustPass(orders)
				if b.audit(before, b.resolve(orders), orders); !b.pos.AfterDice {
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
				b := openTestGame(t, s, 1)
				b.pos.Mover = b.pos.Scenario.Powers[i]
				orders := b.parse(seat.Sample)
				b.mustPass(orders)
				if b.resolve(orders); b.pos.AfterDice {
					t.Error("the turn needs a second mail")
				}
			})
		}
	}
}

// randomLine makes an order about units that are there, so that many are legal.
func (b *testGame) randomLine() string {
	pick := func(zones []state.Zone) state.Zone { return zones[b.rng.IntN(len(zones))] }
	from := pick(append(b.pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool { return len(b.pos.UnitsOf(b.pos.Mover, z)) > 0 }), b.pos.Base(b.pos.Mover)))
	to := from
	for range 1 + b.rng.IntN(3) {
		to = pick(b.pos.Scenario.Board.Neighbours(to))
	}
	what := state.Lot{Type: b.pos.Scenario.UnitTypes[b.rng.IntN(len(b.pos.Scenario.UnitTypes))], Count: 1 + b.rng.IntN(2)}
	if own := b.pos.UnitsOf(b.pos.Mover, from); len(own) > 0 && b.rng.IntN(5) > 0 {
		what.Type = own[b.rng.IntN(len(own))].Type
	}
	forms := []string{
		"MOVE %[1]s from %[2]s to %[3]s", "MOVE %[1]s from %[2]s to %[3]s", "MOVE all from %[2]s to %[3]s", "MOVE %[1]s from %[2]s to %[3]s by sea",
		"NONCOMBAT MOVE %[1]s from %[2]s to %[3]s", "COMBAT MOVE %[1]s from %[2]s to %[3]s land %[2]s", "MOVE %[1]s to %[3]s via %[2]s",
		"ATTACK %[3]s with all from %[2]s retreat after round 1", "ATTACK %[3]s retreat after round 1 to %[2]s", "BOMB %[3]s with %[1]s from %[2]s", "RAID %[3]s with %[1]s from %[2]s",
		"BUY %[1]s", "PLACE %[1]s in %[2]s", "PLACE all in %[3]s", "REPAIR %[2]s", "DECLARE WAR", "LEND 6 from %[2]s to %[3]s", "STARVE %[2]s",
		"SHIP %[1]s on freighter %[4]d to %[3]s", "SHIP 1 tank on freighter %[4]d to Murmansk", "LAY UP freighter %[4]d in %[2]s",
		"ESCORT freighter %[4]d with %[1]s", "ASSIGN freighter %[4]d to Murmansk",
	}
	if b.pos.Scenario.IsVerb("RESEARCH") {
		forms = append(forms, "RESEARCH %[4]d dice for long range", "BUY 1 carrier", "PLACE 1 carrier in %[3]s with %[1]s")
	}
	if b.pos.Scenario.IsVerb("DROP") {
		forms = append(forms, "DROP %[1]s from %[2]s to %[3]s", "BOMB airfield in %[3]s with %[1]s from %[2]s", "ROCKET %[3]s from %[2]s", "BUY %[1]s for Colony")
	}
	line := fmt.Sprintf(forms[b.rng.IntN(len(forms))]+"%[4]T", what, b.pos.Scenario.Board.Name(from), b.pos.Scenario.Board.Name(to), 1+b.rng.IntN(4))
	return line[:len(line)-len("int")]
}

func TestRandomOrders(t *testing.T) {
	scenarios := maps.Clone(worlds())
	maps.Copy(scenarios, marches())
	for name, s := range scenarios {
		for seed := range uint64(2) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				b, clauses, waiving := openTestGame(t, s, seed), s.Info().Rules, seed%2 == 1
				for b.pos.End == nil && b.pos.Round <= 2 {
					var orders []rules.Order
					for range 16 {
						parsed, _ := b.game.Parse(b.pos.Mover.Seat, b.randomLine())
						orders = append(orders, parsed...)
					}
					for i := range orders {
						orders[i].Waived = lo.Filter(lo.Map(clauses, func(r rules.Rule, _ int) string { return r.ID }), func(string, int) bool { return waiving && b.rng.IntN(3) == 0 })
					}
					verdicts := b.game.Check(b.seatContext(), orders)
					orders = numbered(lo.Filter(orders, func(rules.Order, int) bool { v := verdicts[0]; verdicts = verdicts[1:]; return v.Refusal == nil }))
					b.mustPass(orders)
					before := b.pos.Clone()
					if b.audit(before, b.resolve(orders), orders); !waiving && !b.pos.AfterDice {
						b.mustBeSound()
					}
					b.game.Form(b.seatContext())
					b.game.Describe(b.seatContext())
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
				for b := newTestGame(bench, name, seed); b.pos.End == nil; {
					r := rules.Resolution{Options: b.options, Orders: map[rules.Seat][]rules.Order{b.pos.Mover.Seat: b.parse(b.game.StandIn(b.seatContext(), b.rng))}}
					if !b.pos.AfterDice {
						turns = append(turns, 0)
					}
					opening, quickest := b.game, time.Hour
					for range 5 {
						b.game = opening.Clone().(*game)
						b.pos = b.game.pos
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
