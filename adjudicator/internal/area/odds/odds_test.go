package odds

import (
	"math"
	"strings"
	"testing"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rules"
)

func oddsOf(m rules.Matchup) (rules.Odds, error) {
	return Of(m, []battle.Type{
		{Name: "infantry", Domain: battle.Land, Cost: 3, Attack: 1, Defence: 2},
		{Name: "tank", Domain: battle.Land, Cost: 6, Attack: 3, Defence: 3},
		{Name: "factory", Domain: battle.Land, Cost: 15, Factory: true},
		{Name: "fighter", Domain: battle.Air, Cost: 10, Attack: 3, Defence: 4},
		{Name: "submarine", Domain: battle.Sea, Cost: 6, Attack: 2, Defence: 1, Submarine: true},
		{Name: "cruiser", Domain: battle.Sea, Cost: 12, Attack: 3, Defence: 3, Bombard: true},
		{Name: "battleship", Domain: battle.Sea, Cost: 20, Attack: 4, Defence: 4, HitPoints: 2, Bombard: true},
	}, battle.Edition1942(), battle.StandardSupports())
}

func TestOddsOfAMatchup(t *testing.T) {
	for m, want := range map[rules.Matchup]float64{
		{Attack: "2 inf, 1 armour", Bombard: "2 bb", Defend: "3 infantry"}: 0.7758,
		{Attack: "2 subs", Defend: "1 cruiser, 1 battleship"}:              0.1119,
		{Attack: "1 fighter", Defend: "1 sub", Sea: true}:                  0,
		{Attack: "2 tanks", Defend: "1 inf", LowLuck: true}:                1,
		// Of every 52 rounds with a hit, 42 win at once
		// and 10 leave the unit listed last, which wins 1 in 2 or 1 in 4.
		{Attack: "1 inf, 1 tank", Defend: "1 inf"}: (42 + 10./2) / 52,
		{Attack: "1 tank, 1 inf", Defend: "1 inf"}: (42 + 10./4) / 52,
	} {
		o, err := oddsOf(m)
		if err != nil || !o.Exact || math.Abs(o.Attacker-want) > 1e-4 || math.Abs(o.Attacker+o.Defender+o.Draw-1) > 1e-9 {
			t.Errorf("%+v gave %+v, %v; want %v", m, o, err, want)
		}
	}
}

func TestOddsRefuseAnImpossibleMatchup(t *testing.T) {
	for m, want := range map[rules.Matchup]string{
		{Attack: "1 tnak", Defend: "1 inf"}:                  "in the attack: There is no unit called \"tnak\". Did you mean tank?",
		{Attack: "1 tank"}:                                   "in the defence: The units are missing",
		{Attack: "all tanks", Defend: "1 inf"}:               "write a number",
		{Attack: "600 inf, 600 tanks", Defend: "1 inf"}:      "1000 at most",
		{Attack: "1 tank, 1 bb", Defend: "1 inf"}:            "under --bombard",
		{Attack: "1 tank", Defend: "1 ftr", Sea: true}:       "tanks cannot fight at sea",
		{Attack: "1 factory", Defend: "1 inf"}:               "factories cannot attack",
		{Attack: "1 inf", Defend: "1 inf", Bombard: "1 sub"}: "submarines cannot bombard",
		{Attack: "1 ftr", Defend: "1 inf", Bombard: "1 bb"}:  "needs a land unit",
	} {
		if _, err := oddsOf(m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", m, err, want)
		}
	}
}
