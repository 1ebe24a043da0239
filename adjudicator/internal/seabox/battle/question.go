package battle

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
)

// Asking the players for their choices in a combat (AK-3). Each method reports whether
// it was answered; if not, the standing order decides.

const (
	lossesTopic     = "losses"
	surpriseTopic   = "surprise"
	breakOffTopic   = "breaking off"
	submarinesTopic = "submarines"
	targetsTopic    = "targets"
	roundTopic      = "types of round"
	reactionTopic   = "reacting"
)

// QuestionTopics lists what a combat can ask.
func QuestionTopics() []ask.Topic {
	return []ask.Topic{
		{Name: surpriseTopic, Synonyms: []string{"spending surprise", "spend surprise", "surprise points", "spend my surprise", "spending surprise points", "spend surprise points"},
			Help: "what surprise points buy (SB-8)."},
		{Name: breakOffTopic, Synonyms: []string{"break off", "retreat", "retreating", "withdraw", "withdrawing", "continue"}, Help: "whether to go home after a round (SB-10)."},
		{Name: lossesTopic, Synonyms: []string{"loss", "lose", "casualties"}, Help: "which unit takes a result, one at a time, in a raid too (SB-10)."},
		{Name: targetsTopic, Synonyms: []string{"target", "aim", "boxes"}, Help: "which enemy boxes fight when only you find (SB-7), and which unit you pick by surprise."},
		{Name: roundTopic, Synonyms: []string{"type of round", "round type", "round types"}, Help: "whether to call a naval air or submarine round (SB-9)."},
		{Name: submarinesTopic, Synonyms: []string{"subs", "submerge", "submerging", "lie low", "lying low", "committing"}, Help: "whether they join a combat that the enemy starts (SB-4)."},
		{Name: reactionTopic, Synonyms: []string{"react", "reaction", "reactions"}, Help: "which aircraft fly into such a combat (SB-4)."},
	}
}

func (b *Battle) occasion(f *Force, topic string) ask.Occasion {
	o := ask.Occasion{
		Seat: f.Side.Seat, Topic: topic, Place: b.at.Name, Round: b.round, Defending: f == b.forces[1],
		Routine: topic == surpriseTopic || topic == breakOffTopic, Units: len(b.pos.Counters(f.Side, b.at)),
	}
	if b.at.Port { // a raid has no rounds, and its raiders are elsewhere
		o.Round, o.Units = 0, len(f.units)
	} else if b.began != nil {
		o.Lost = func(kind condition.Kind) int {
			return b.viewOf(f).Value(condition.Measure{Quantity: condition.Losses, Kind: kind})
		}
	}
	return o
}

func (b *Battle) wants(f *Force, topic string) bool {
	return b.resolver.Asker != nil && b.resolver.Asker.Wants(b.occasion(f, topic))
}

// put asks a question, whose situation is what describe says of each force.
func (b *Battle) put(f *Force, topic string, q ask.Question, describe func(*Force) string, explain func(*ask.Question)) (ask.Answer, bool) {
	return b.resolver.Asker.Put(b.occasion(f, topic), q, func(q *ask.Question) {
		for _, force := range b.forces {
			q.Situation = append(q.Situation, force.Name()+": "+describe(force)+".")
		}
		explain(q)
	})
}

// inArea names all that a force has in the area, box by box.
func inArea(f *Force) string {
	whole, _ := f.trial()
	whole.Include(whole.Boxes(), true)
	return whole.Lineup()
}

// inRound names what is left of a force in the round.
func inRound(f *Force) string {
	names := state.UnitNames(f.units)
	if points := f.ConvoysIncluded(); points > 0 {
		names = append(names, state.ConvoyPoints(points))
	}
	return prose.AndOrNone(names)
}

// trial returns copies of a force and its enemy, on which a choice can be tried.
func (f *Force) trial() (own, enemy *Force) {
	own, enemy = new(*f), new(*f.Enemy)
	own.Enemy, enemy.Enemy = enemy, own
	return own, enemy
}

// meanResults is how many results a force's main fire has on average, in hundredths.
func (f *Force) meanResults(kind RoundType) int {
	table, column := &f.Pos.Scenario.CombatTable, f.Column(kind)
	if column == state.NoColumn || column+f.shift <= state.NoColumn {
		return 0
	}
	return table.Mean(min(column+f.shift, len(table.Columns)-1))
}

func fireOutlook(f *Force, kind RoundType) string {
	text := fmt.Sprintf("In a %s round you score %.1f results on average, and the enemy %.1f", kind, float64(f.meanResults(kind))/100, float64(f.Enemy.meanResults(kind))/100)
	return text + lo.Ternary(kind == AirRound, ", if all aircraft get through.", ".")
}

func searchOutlook(f *Force) string {
	return fmt.Sprintf("You find %d%% of the time, and the enemy %d%%.", f.FindChance(), f.Enemy.FindChance())
}

func choices(lines ...string) []ask.Choice {
	return lo.Map(lines, func(line string, _ int) ask.Choice { return ask.Choice{Line: line} })
}

func (b *Battle) askReaction(f *Force) (reacting []*state.Unit, answered bool) {
	if !b.wants(f, reactionTopic) {
		return nil, false
	}
	able, left := b.ableToReact(f, 0), b.reactionsLeft(f)
	if len(able) == 0 || left == 0 {
		return nil, false
	}
	picks := &ask.Picks{Verb: "send", Total: left, Unit: "air move", AtMost: true}
	ways := []ask.Picked{{}}
	for i, u := range able {
		picks.Items, ways = append(picks.Items, ask.Item{Name: u.Name, Count: 1}), append(ways, ask.Picked{u.Name: 1})
		if i < left {
			ways[0][u.Name] = 1
		}
	}
	sent := func(picked ask.Picked) []*state.Unit {
		return state.Select(able, func(u *state.Unit) bool { return picked[u.Name] > 0 })
	}
	q := ask.Question{Text: "which aircraft react", Picks: picks}
	q.Choices, ways = picks.Choices(ways)
	q.Choices = append(q.Choices, picks.Choice(nil))
	answer, answered := b.put(f, reactionTopic, q, inArea, func(q *ask.Question) {
		for i, picked := range ways {
			boxes := lo.Map(sent(picked), func(u *state.Unit, _ int) string { return state.BoxName(b.reactionBox(u)) })
			q.Choices[i].Outlook = "Into " + prose.And(boxes) + ", face down."
		}
	})
	return sent(answer.Picked), answered
}

func (b *Battle) askSubmarines(f *Force, subs []*state.Unit) (lieLow, answered bool) {
	if !b.wants(f, submarinesTopic) {
		return false, false
	}
	q := ask.Question{Text: "whether " + state.Roster(subs) + " should take part", Choices: choices("take part", "lie low")}
	answer, answered := b.put(f, submarinesTopic, q, inArea, func(q *ask.Question) {
		low, _ := f.trial()
		low.lyingLow = true
		q.Choices[0].Outlook = searchOutlook(f)
		q.Choices[1].Outlook = fmt.Sprintf("Only aircraft can find the submarines, and you find %d%% of the time.", low.FindChance())
		q.Advised = lo.Ternary(b.hasConvoys(), 0, 1)
	})
	return answer.Choice == 1, answered
}

func (b *Battle) askBoxes(f *Force) (boxes []int, answered bool) {
	findable := findableBoxes(f)
	if len(findable) < 2 || !b.wants(f, targetsTopic) {
		return nil, false
	}
	picks := &ask.Picks{Verb: "pick", Total: len(findable), Unit: "target", AtMost: true}
	all := ask.Picked{}
	var ways []ask.Picked
	for _, box := range findable {
		name := state.BoxName(box)
		picks.Items, ways, all[name] = append(picks.Items, ask.Item{Name: name, Count: 1}), append(ways, ask.Picked{name: 1}), 1
	}
	chosen := func(picked ask.Picked) []int {
		return lo.Filter(findable, func(box, _ int) bool { return picked[state.BoxName(box)] > 0 })
	}
	q := ask.Question{Text: "which enemy boxes fight", Picks: picks}
	q.Choices, ways = picks.Choices(append(ways, all))
	describe := func(force *Force) string { return lo.Ternary(force == f, f.Lineup(), inArea(force)) }
	answer, answered := b.put(f, targetsTopic, q, describe, func(q *ask.Question) {
		for i, picked := range ways {
			own, enemy := f.trial()
			own.shift, enemy.shift = 0, 0
			enemy.Include(chosen(picked), f.has((*state.Unit).IsAircraft))
			points := own.surpriseScore(b.resolver.Resolution.Options) - enemy.surpriseScore(b.resolver.Resolution.Options)
			q.Choices[i].Outlook = fmt.Sprintf("%s %s. %s", lo.Ternary(points >= 0, "You have", "The enemy has"), prose.Count(max(points, -points), "surprise point"),
				fireOutlook(own, bestFreeRound(own)))
		}
		q.Advised = slices.Index(findable, chooseBoxes(f, state.BoxName(state.ConvoyBox))[0])
	})
	return chosen(answer.Picked), answered
}

// bestFreeRound is the best type of round among those that a force can call.
func bestFreeRound(f *Force) RoundType {
	return lo.FindOrElse(PreferredRounds(f, standing.BestRound), SurfaceRound, func(kind RoundType) bool { return canCall(f, kind) })
}

// askRound asks whether a force calls the first of the types of round that are still open.
func (b *Battle) askRound(f *Force, open []RoundType) (calls, answered bool) {
	if !b.wants(f, roundTopic) {
		return false, false
	}
	q := ask.Question{Text: fmt.Sprintf("whether to call a %s round", open[0]), Choices: choices(fmt.Sprintf("call a %s round", open[0]), "decline")}
	answer, answered := b.put(f, roundTopic, q, (*Force).Lineup, func(q *ask.Question) {
		q.Choices[0].Outlook = fireOutlook(f, open[0])
		for _, kind := range open[1:] {
			if canCall(f, kind) || canCall(f.Enemy, kind) {
				q.Choices[1].Outlook = prose.Join(" ", q.Choices[1].Outlook, fireOutlook(f, kind))
			}
		}
		q.Advised = lo.Ternary(wantsFirst(f, standing.BestRound, open), 0, 1)
	})
	return answer.Choice == 0, answered
}

// askTarget asks who takes a hit: the firer, if it has paid for that, or else the owner. The convoys are nil.
func (b *Battle) askTarget(v volley, h hit, targets []*state.Unit, convoys bool) (target *state.Unit, answered bool) {
	f, topic, verb, advised := v.from.Enemy, lossesTopic, "put the result on ", ownersChoice("", targets, convoys)
	if h.picked {
		f, topic, verb, advised = v.from, targetsTopic, "aim at ", firersChoice("", targets, convoys)
	}
	if convoys {
		targets = append(slices.Clip(targets), nil)
	}
	if len(targets) < 2 || !b.wants(f, topic) {
		return nil, false
	}
	result := h.result
	if v.atPort {
		result--
	}
	if result == state.NoEffect {
		return nil, false
	}
	q := ask.Question{Text: fmt.Sprintf("who takes a result of %s", result)}
	defences := make([]int, len(targets))
	for i, u := range targets {
		name, defence := "the convoys", b.pos.Scenario.Convoy.Defence
		if u != nil {
			name, defence = u.Name, u.Defence
		}
		q.Choices, defences[i] = append(q.Choices, ask.Choice{Line: verb + name}), min(defence, state.DieSides)
	}
	answer, answered := b.put(f, topic, q, inRound, func(q *ask.Question) {
		for i, defence := range defences {
			softened := 100 * defence / state.DieSides
			q.Choices[i].Outlook = fmt.Sprintf("%s %d%%, %s %d%%.", prose.Capitalise(result.String()), 100-softened, result-1, softened)
			if u := targets[i]; u != nil && b.pos.Piece(u).Damaged {
				q.Choices[i].Outlook += " It is damaged already."
			}
		}
		q.Advised = slices.Index(targets, advised)
	})
	return targets[answer.Choice], answered
}

func (b *Battle) askBreakOff(f *Force, last RoundType) (leaves, answered bool) {
	if !b.wants(f, breakOffTopic) {
		return false, false
	}
	q := ask.Question{Text: "whether to fight on or break off", Choices: choices("fight on", "break off")}
	answer, answered := b.put(f, breakOffTopic, q, inArea, func(q *ask.Question) {
		own, enemy := f.trial()
		for _, force := range []*Force{own, enemy} {
			force.shift = 0
			force.Include(force.Boxes(), false)
		}
		q.Choices[0].Outlook = searchOutlook(f) + " " + fireOutlook(own, last) + " That is if all fight, and without surprise."
		q.Choices[1].Outlook = "All that you have in the area goes home."
		q.Advised = lo.Ternary(own.Margin(last) < 0 && f.convoys() == 0, 1, 0)
	})
	return answer.Choice == 1, answered
}
