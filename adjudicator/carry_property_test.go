package adjudicator

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// scriptedPhase is what went into one phase of a game, and the rulings that came of it.
type scriptedPhase struct {
	// adjustments and newOption are what the gamemaster wrote while it was open.
	adjustments []string
	newOption   rules.Options
	orders      map[rules.Seat][]rules.Order
	standing    map[rules.Seat]rules.StandingOrders
	dice        []dice.Die
	name        string
	told        []string
}

// scriptedGame is a game played by mail, with a script from which it can be played again.
type scriptedGame struct {
	*harness
	setting randomSetting
	script  []scriptedPhase
}

func playScriptedGame(t *testing.T, setting randomSetting, rng *rand.Rand, phases int) scriptedGame {
	t.Helper()
	s := scriptedGame{harness: newHarness(t, leagueLibrary), setting: setting}
	s.host.Master = fmt.Append(nil, rng.Uint64())
	s.write(gm, "CREATE kota "+setting.scenario)
	for _, id := range s.state().Roster.AllSeats() {
		s.write(gm, "SEAT "+string(id)+" "+alice)
	}
	s.write(gm, "START")
	for len(s.script) < phases && s.state().End == nil {
		next, number := scriptedPhase{}, len(s.state().Phases)
		switch words := setting.adjustment(rng); {
		case rng.IntN(4) == 0 && !strings.Contains(words, "turn"):
			if len(s.write(gm, "ADJUST "+words).Events) > 0 {
				next.adjustments = []string{words}
			}
		case rng.IntN(12) == 0:
			s.write(gm, "OPTION "+setting.option)
			next.newOption = optionIn(setting.option)
		}
		for _, id := range s.state().Phases.Open().WaitingFor() {
			lines, _ := s.g.StandIn(string(id))
			s.write(alice, "AS "+string(id), strings.Join(append(lines, setting.wrongOrders...), "\n"))
		}
		s.write(gm, "PROCESS")
		g := s.state()
		p := g.Phases.Get(number)
		next.orders, next.standing, next.name = g.Resolution(p).Orders, g.Record(p).Standing, p.Name
		next.dice, next.told = game.DiceOf(g.Record(p).Outcomes()), textsOf(g.FullOutcomes(p))
		s.script = append(s.script, next)
	}
	return s
}

func optionIn(words string) rules.Options {
	name, value, _ := strings.Cut(words, " ")
	return rules.Options{name: value}
}

func textsOf(rulings []rules.Ruling) []string {
	return lo.Map(rulings, func(r rules.Ruling, _ int) string { return r.Text })
}

// overrule sends an OVERRULE and confirms it. It returns the question, and what came of CONFIRM.
func (h *harness) overrule(words string) (question, done Decision) {
	h.t.Helper()
	if question = h.write(gm, "OVERRULE "+words); question.Mails[0].Asks == nil {
		return question, question
	}
	return question, h.write(gm, "CONFIRM")
}

// diceTable rolls only the dice that it was given, and notes any other.
type diceTable struct {
	dice   []dice.Die
	missed bool
}

func (d *diceTable) Roll(label string, sides int) dice.Die {
	die, found := lo.Find(d.dice, func(die dice.Die) bool { return die.Label == label && die.Sides == sides })
	if !found {
		d.missed, die = true, dice.Die{Label: label, Sides: sides, Value: 1}
	}
	return die
}

// oracle plays a script straight through a family's rules, with no log and no engine.
type oracle struct {
	position rules.Position
	options  rules.Options
}

// prepare carries out a phase's commands, and reports whether they all worked.
func (o *oracle) prepare(p scriptedPhase) bool {
	maps.Copy(o.options, p.newOption)
	return lo.EveryBy(p.adjustments, func(words string) bool {
		_, facts, err := o.position.Adjust(words)
		return err == nil && lo.EveryBy(facts, func(f rules.Fact) bool { return o.position.Apply(f) == nil })
	})
}

// play resolves a phase, and reports whether its orders were legal and it rolled just its dice.
func (o *oracle) play(p scriptedPhase) (rulings []rules.Ruling, fits bool) {
	if prompt := o.position.Prompt(o.options); prompt.End != nil || prompt.Name != p.name {
		return nil, false
	}
	for id, orders := range p.orders {
		verdicts := o.position.Check(rules.SeatContext{Seat: id, Options: o.options, Standing: p.standing[id]}, orders)
		if slices.ContainsFunc(verdicts, func(v rules.Verdict) bool { return v.Refusal != nil }) {
			return nil, false
		}
	}
	table := &diceTable{dice: p.dice}
	rulings, err := rules.Resolution{Options: o.options, Orders: p.orders, Standing: p.standing}.Play(o.position, table)
	rolled := lo.SumBy(rulings, func(r rules.Ruling) int { return len(r.Dice) })
	return rulings, err == nil && !table.missed && rolled == len(p.dice)
}

// someOverruling picks a ruling of a phase, and a change to it.
func (s scriptedGame) someOverruling(rng *rand.Rand, p *game.Phase) string {
	byForm := map[string][]string{}
	for _, r := range s.state().Record(p).Rulings {
		add := func(form, args string) { byForm[form] = append(byForm[form], fmt.Sprint(r.Number, " ", form, args)) }
		switch {
		case len(r.Dice()) > 0:
			add("REROLL", "")
			add("DICE", strings.Join(lo.Map(r.Dice(), func(d dice.Die, _ int) string { return fmt.Sprint(" ", 1+rng.IntN(d.Sides)) }), ""))
		case r.Verdict == nil:
			add("OPTION", " "+s.setting.option)
		case r.Verdict.Refused:
			add("ALLOW", "")
		default:
			add("REFUSE", "")
		}
	}
	return pick(rng, byForm[pick(rng, slices.Sorted(maps.Keys(byForm))...)]...)
}

// carryTally counts what a run of overrules has covered.
type carryTally struct{ keptAfterChange, restored, touched int }

// checkOverrule overrules an early ruling, and holds the result to the oracle's.
func (s scriptedGame) checkOverrule(t *testing.T, rng *rand.Rand, tally *carryTally) {
	t.Helper()
	h, at := s.fork(t), rng.IntN(len(s.script)/2)
	words := s.someOverruling(rng, s.state().Phases.Get(at+1))
	if _, done := h.overrule(words); !done.Confirmed {
		if h.state().Head != s.state().Head {
			t.Fatalf("%s was refused, but changed the game", words)
		}
		return
	}
	g, script := h.state(), slices.Clone(s.script)
	live := g.Phases.Live()
	script[at].orders, script[at].dice = g.Resolution(live[at]).Orders, game.DiceOf(g.Record(live[at]).Outcomes())
	checkChange(t, words, s.script[at], script[at])
	if _, option, found := strings.Cut(words, "OPTION "); found {
		script[at].newOption = optionIn(option)
	}

	o, changed := oracle{position: g.Scenario.Rules.Open(), options: g.Info.Defaults()}, false
	kept := lo.CountBy(live, (*game.Phase).Resolved)
	for i, phase := range script[:kept] {
		prepared := o.prepare(phase)
		rulings, fits := o.play(phase)
		if !prepared || !fits || !slices.Equal(textsOf(rulings), textsOf(g.FullOutcomes(live[i]))) || i > at && len(rulings) != len(phase.told) {
			t.Fatalf("after %s, phase %d stands as\n%q\nbut the oracle (fits: %t) has\n%q", words, i+1, textsOf(g.FullOutcomes(live[i])), fits, textsOf(rulings))
		}
		if i == at {
			changed = len(rules.Changes(o.position, g.FullPositionAt(s.state().Phases.Get(at+1).Ending))) > 0
		} else if changed {
			tally.keptAfterChange++
		}
	}
	if kept == len(script) {
		tally.restored++
		if changes := rules.Changes(o.position, positionOf(h.g)); len(changes) > 0 || !maps.Equal(o.options, g.Options) {
			t.Fatalf("after %s, the game differs from the oracle's in %v, or has the options %v for %v", words, changes, g.Options, o.options)
		}
	} else {
		tally.touched++
		if changes := rules.Changes(o.position, g.FullPositionAt(live[kept-1].Ending)); len(changes) > 0 {
			t.Fatalf("after %s, play resumes with %v", words, changes)
		}
		prepared := o.prepare(script[kept])
		if rulings, fits := o.play(script[kept]); prepared && fits && slices.Equal(textsOf(rulings), script[kept].told) {
			t.Fatalf("after %s, phase %d was given up, though it comes out the same", words, kept+1)
		}
	}
	replayed := h.replayed()
	if sameGame(t, h.g, replayed); len(replayed.Audit().Faults) > 0 {
		t.Fatalf("after %s, the audit finds %q", words, replayed.Audit().Faults)
	}
}

// checkChange makes sure that the overruled phase went as it was told to, before the oracle goes by it.
func checkChange(t *testing.T, words string, was, now scriptedPhase) {
	t.Helper()
	fields := strings.Fields(words)
	onFile := slices.Concat(lo.Values(now.orders)...)
	waived := func(o rules.Order) bool { return len(o.Waived) > 0 }
	struck := func(o rules.Order) bool { return strings.HasSuffix(fields[0], fmt.Sprint(".", o.Number.Index)) }
	changed := lo.CountBy(now.dice, func(d dice.Die) bool {
		return d.Origin == dice.Kept && !slices.Contains(was.dice, dice.Die{Label: d.Label, Sides: d.Sides, Value: d.Value})
	})
	set := lo.FilterMap(now.dice, func(d dice.Die, _ int) (string, bool) { return fmt.Sprint(d.Value), d.Origin == dice.Set })
	if changed > 0 || fields[1] == "ALLOW" && !slices.ContainsFunc(onFile, waived) || fields[1] == "REFUSE" && slices.ContainsFunc(onFile, struck) ||
		fields[1] == "DICE" && (len(set) == 0 || set[0] != fields[2]) {
		t.Fatalf("after %s, the phase has the orders %v and the dice %v", words, onFile, now.dice)
	}
}

// checkIdleOverrule sets the first dice of the game to what they showed.
func (s scriptedGame) checkIdleOverrule(t *testing.T) {
	t.Helper()
	h := s.fork(t)
	h.overrule(sameDice(s.state(), s.state().Phases))
	was, now := s.state(), h.state()
	if len(now.Phases) == len(was.Phases) || len(now.Phases.Live()) != len(was.Phases.Live()) || now.Commitment != was.Commitment && was.End == nil ||
		len(rules.Changes(positionOf(s.g), positionOf(h.g))) > 0 || !maps.Equal(now.Options, was.Options) {
		t.Fatalf("an overrule that changes nothing leaves %d phases of %d, and %v", len(now.Phases.Live()), len(was.Phases.Live()), rules.Changes(positionOf(s.g), positionOf(h.g)))
	}
}

// sameDice returns the words that set the first dice of some phases to what they showed.
func sameDice(g *game.Game, phases []*game.Phase) string {
	outcomes := lo.FlatMap(phases, func(p *game.Phase, _ int) []game.Ruling { return g.Record(p).Outcomes() })
	r, _ := lo.Find(outcomes, func(r game.Ruling) bool { return len(r.Dice()) > 0 })
	return fmt.Sprint(r.Number, " DICE ", strings.Trim(fmt.Sprint(r.Entry().Dice), "[]"))
}

func checkCarrying(t *testing.T, setting randomSetting, firstSeed, seeds, phases, overrules int) {
	t.Helper()
	var tally carryTally
	for seed := firstSeed; seed < firstSeed+seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(uint64(seed), 19))
			s := playScriptedGame(t, setting, rng, phases)
			s.checkIdleOverrule(t)
			for range overrules {
				s.checkOverrule(t, rng, &tally)
			}
		})
	}
	if t.Logf("%+v", tally); tally.keptAfterChange == 0 || tally.restored == 0 || tally.touched == 0 {
		t.Errorf("the overrules did not cover every way to end: %+v", tally)
	}
}

func TestCarriedPlayEqualsAGameThatWentThatWayFromTheStart(t *testing.T) {
	t.Parallel()
	for _, setting := range randomSettings[:3] { // one of each family
		t.Run(setting.scenario, func(t *testing.T) {
			t.Parallel()
			checkCarrying(t, setting, 0, 1, 8, 12)
		})
	}
}

// BenchmarkCarryForward confirms an OVERRULE of the Eastern Front that keeps 50 later
// phases, from the mail to the worded reports.
func BenchmarkCarryForward(b *testing.B) {
	const later = 50
	h := newHarness(b, library)
	h.write(gm, "CREATE kota east-front", "SEAT axis "+alice, "SEAT soviet "+bob, "START")
	for len(h.state().Phases) < later+2 {
		h.playTurn()
	}
	h.write(gm, "OVERRULE "+sameDice(h.state(), h.state().Phases))
	confirm := Mail{From: gm, Proven: true, Lines: linesOf("CONFIRM"), Held: h.held[gm]}
	for b.Loop() {
		d, err := h.g.Receive(confirm, h.host)
		if err != nil {
			b.Fatal(err)
		}
		if kept := lo.CountBy(d.Game.state.Phases, func(p *game.Phase) bool { return p.KeepsDice }); kept != later {
			b.Fatalf("%d phases were kept", kept)
		}
	}
}
