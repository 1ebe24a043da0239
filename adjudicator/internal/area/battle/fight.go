package battle

import (
	"cmp"
	"iter"
	"slices"

	"umpire/adjudicator/internal/rules"
)

// Fight is a battle being fought.
type Fight struct {
	*setup
	// Chooser, if set, is offered each choice. Every group then needs a Key of its own.
	Chooser Chooser

	roll      Roller
	armies    [2]army
	withdrawn [2][]Group
	round     Round
	// rolled counts the dice of this round, for their labels.
	rolled map[dieGroup]int
	salvos []*salvo
	// replanned has the owners whose plans have changed since the stacks were sorted.
	replanned []rules.Seat
}

type dieGroup struct {
	side Side
	unit string
}

// Begin starts the battle. It rolls nothing yet.
func (b Battle) Begin(roll Roller) *Fight { return b.prepare().begin(roll) }

func (b *setup) begin(roll Roller) *Fight {
	return &Fight{setup: b, roll: roll, armies: b.armies(), rolled: map[dieGroup]int{}}
}

func (b *setup) armies() [2]army {
	return [2]army{b.rosters[Attacker].army(), b.rosters[Defender].army()}
}

// Rounds fights each round as it is asked for, until one has an Outcome. There
// is always a first, though it may have no steps.
func (f *Fight) Rounds() iter.Seq[Round] {
	return func(yield func(Round) bool) {
		for f.round.Outcome == Undecided {
			if f.nextRound(); !yield(f.round) {
				return
			}
		}
	}
}

// Untold returns what has happened in the present round since it was last called, for a
// Chooser to tell. Fire whose losses are still to be taken comes without them, and comes
// again later without its Lines.
func (f *Fight) Untold() Round {
	untold := f.round
	f.round.Steps = nil
	for _, s := range f.salvos {
		if len(s.Lines) > 0 {
			untold.Steps, s.Lines = append(untold.Steps, s.Step), nil
		}
	}
	return untold
}

func (f *Fight) nextRound() {
	f.round = Round{Number: f.round.Number + 1}
	clear(f.rolled)
	if f.round.Number == 1 {
		f.fireFlak()
		f.finishRound(Flak)
		return
	}
	f.exchange(FirstStrike)
	f.finishRound(FirstStrike)
}

// finishRound plays what follows one of the actions with dice.
func (f *Fight) finishRound(after Action) {
	if after < Bombardment {
		f.fire(Bombardment, Attacker, f.bombardment(f.armies[Defender]), f.fireBack(Bombardment, composition{}))
		f.takeLosses()
	}
	if after < FirstStrike {
		if f.playBetweenRounds(0); f.round.Outcome != Undecided {
			return
		}
		f.exchange(FirstStrike)
	}
	if after < Fire {
		f.exchange(Fire)
	}
	f.armies[Attacker].removeDying()
	f.armies[Defender].removeDying()
	f.playBetweenRounds(f.round.Number)
}

// fireFlak is the guns' fire, which comes once, before the first round.
func (f *Fight) fireFlak() {
	attacker := f.armies[Attacker]
	shots := f.flak(attacker)
	if len(shots) == 0 {
		return
	}
	fired, before := &salvo{Step: Step{Action: Flak, Side: Defender}}, attacker.clone()
	for _, s := range shots {
		line := f.shoot(Defender, s)
		if s.aim >= 0 {
			line.Target = attacker.stacks[s.aim].Type
		}
		if fired.Lines = append(fired.Lines, line); s.aim == everySixth {
			attacker.shootEverySixth(s, line.Dice[0])
		} else {
			attacker.shootDown(s.aim, line.Hits)
		}
	}
	if f.salvos = []*salvo{fired}; shots[0].aim == unaimed {
		fired.hits.free = fired.Hits()
		f.offerLosses(before)
	}
	f.record(fired.Step, before)
	f.salvos = nil
}

// exchange has both sides fire before either takes its losses (WC-2).
func (f *Fight) exchange(action Action) {
	a, d := f.armies[Attacker], f.armies[Defender]
	attackers, defenders := a.composition(), d.composition()
	f.fire(action, Attacker, f.volley(nil, action, a, defenders), f.fireBack(action, attackers))
	f.fire(action, Defender, f.volley(nil, action, d, attackers), f.fireBack(action, defenders))
	f.takeLosses()
}

// salvo is one side's fire, whose losses are still to be taken.
type salvo struct {
	Step
	damage
}

func (f *Fight) fire(action Action, side Side, shots []shot, fireBack targetClass) {
	if len(shots) == 0 {
		return
	}
	// The dice go to the units in a sequence that no standing order can change.
	slices.SortFunc(shots, func(a, b shot) int {
		return cmp.Or(cmp.Compare(a.from.Cost, b.from.Cost), cmp.Compare(a.from.Name, b.from.Name),
			cmp.Compare(a.owner, b.owner), cmp.Compare(b.value, a.value), cmp.Compare(b.dice*a.units, a.dice*b.units))
	})
	fired := &salvo{Step{Action: action, Side: side, Lines: make([]Line, len(shots))}, damage{fireBack: fireBack}}
	for i, s := range shots {
		fired.Lines[i] = f.shoot(side, s)
		fired.hits.add(s.reach, fired.Lines[i].Hits)
	}
	f.salvos = append(f.salvos, fired)
}

func (f *Fight) takeLosses() {
	for ; len(f.salvos) > 0; f.salvos = f.salvos[1:] {
		s := f.salvos[0]
		enemy := f.armies[s.Side.Enemy()]
		before := enemy.clone()
		enemy.take(s.hits, s.fireBack)
		f.offerLosses(before)
		f.record(s.Step, before)
	}
}

func (f *Fight) shoot(side Side, s shot) Line {
	tries, each := s.tries()
	misses, rolls := s.misses()
	line := Line{
		Owner: s.owner, Type: s.from, Units: s.units, Value: s.value, Dice: make([]int, s.dice),
		Hits: s.sure, Sure: s.sure, Expected: 100*s.sure + (100*tries*(rolls-misses)+rolls/2)/rolls,
	}
	who := dieGroup{side, s.from.Name}
	if s.pool {
		line.Type, who.unit = nil, "pool"
	}
	earlier := f.rolled[who]
	f.rolled[who] += s.dice
	for i := range line.Dice {
		line.Dice[i] = f.roll(Die{Round: f.round.Number, Side: side, Owner: s.owner, Unit: who.unit, Index: earlier + i + 1})
	}
	for dice := range slices.Chunk(line.Dice, each) {
		if slices.Min(dice) <= s.value {
			line.Hits++
		}
	}
	return line
}

// record adds a step, with the damage and losses that the enemy has taken since before.
func (f *Fight) record(step Step, before army) {
	after := f.armies[before.side]
	for i, c := range after.counts {
		if n := before.counts[i].spare - c.spare; n > 0 {
			g := after.group(i, before.counts[i].live)
			g.Count = n
			step.Damaged = append(step.Damaged, g)
		}
		if n := before.counts[i].live - c.live; n > 0 {
			step.Lost = append(step.Lost, after.group(i, n))
		}
	}
	f.round.Steps = append(f.round.Steps, step)
}

func (f *Fight) playBetweenRounds(rounds int) {
	between := betweenRounds{setup: f.setup, armies: f.armies, rounds: rounds, onLeave: f.recordLeaving}
	if f.Chooser != nil {
		between.exits = &exits{fight: f, decided: map[exit]Decision{}}
	}
	f.round.Outcome = between.play()
}

func (f *Fight) recordLeaving(action Action, by Side, from army, i int) {
	if n := len(f.round.Steps); n == 0 || f.round.Steps[n-1].Action != action || f.round.Steps[n-1].Side != by {
		f.round.Steps = append(f.round.Steps, Step{Action: action, Side: by, Findings: f.findings(action)})
	}
	step, g := &f.round.Steps[len(f.round.Steps)-1], from.group(i, from.counts[i].live)
	if action == Sweep {
		step.Lost = append(step.Lost, g)
		return
	}
	step.Withdrawn = append(step.Withdrawn, g)
	f.withdrawn[by] = append(f.withdrawn[by], g)
}

// Result is the state after the rounds fought so far.
func (f *Fight) Result() Result {
	r := Result{
		Outcome: f.round.Outcome, Rounds: f.round.Number,
		Takes: f.round.Outcome == Won && f.armies[Attacker].live(landUnit) > 0,
	}
	for side, a := range f.armies {
		r.Withdrawn[side] = slices.Clone(f.withdrawn[side])
		for i, c := range a.counts {
			if c.live > 0 {
				r.Left[side] = append(r.Left[side], a.group(i, c.live))
			}
			if n := a.stacks[i].Count - c.live - c.withdrawn; n > 0 {
				r.Lost[side] = append(r.Lost[side], a.group(i, n))
			}
		}
	}
	return r
}
