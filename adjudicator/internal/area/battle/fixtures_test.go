package battle

import (
	"testing"

	"umpire/adjudicator/internal/rules"
)

// edition is a profile with its unit types.
type edition struct {
	Profile
	*TypeIndex
}

func types1942() []Type {
	return []Type{
		{Name: "infantry", Domain: Land, Cost: 3, Attack: 1, Defence: 2, Supportable: true},
		{Name: "artillery", Domain: Land, Cost: 4, Attack: 2, Defence: 2, Artillery: true},
		{Name: "armour", Domain: Land, Cost: 6, Attack: 3, Defence: 3},
		{Name: "aaGun", Domain: Land, Cost: 5, AntiAircraft: true},
		{Name: "factory", Domain: Land, Cost: 15, Factory: true},
		{Name: "fighter", Domain: Air, Cost: 10, Attack: 3, Defence: 4},
		{Name: "jet", Domain: Air, Cost: 11, Attack: 3, Defence: 5, AboveFlak: true},
		{Name: "bomber", Domain: Air, Cost: 12, Attack: 4, Defence: 1, TransportCapacity: 2},
		{Name: "heavy bomber", Aliases: []string{"B-29"}, Domain: Air, Cost: 15, Attack: 4, Defence: 1, AttackDice: 2},
		{Name: "transport", Domain: Sea, Cost: 7, TransportCapacity: 5},
		{Name: "freighter", Domain: Sea, Cost: 4, Freighter: true},
		{Name: "submarine", Domain: Sea, Cost: 6, Attack: 2, Defence: 1, Submarine: true},
		{Name: "destroyer", Domain: Sea, Cost: 8, Attack: 2, Defence: 2, Destroyer: true},
		{Name: "cruiser", Domain: Sea, Cost: 12, Attack: 3, Defence: 3, Bombard: true},
		{Name: "carrier", Domain: Sea, Cost: 14, Attack: 1, Defence: 2, CarrierCapacity: 2},
		{Name: "battleship", Domain: Sea, Cost: 20, Attack: 4, Defence: 4, HitPoints: 2, Bombard: true},
	}
}

func newEdition(p Profile, change func(*Type)) edition {
	types := types1942()
	for i := range types {
		change(&types[i])
	}
	c, err := NewTypeIndex(types)
	if err != nil {
		panic(err)
	}
	return edition{p, c}
}

var (
	edition1942 = newEdition(Edition1942(), func(*Type) {})
	revised     = newEdition(Revised(), func(t *Type) {
		switch t.Name {
		case "armour":
			t.Cost = 5
		case "transport":
			t.Cost, t.Defence = 8, 1
		case "submarine":
			t.Cost, t.Defence = 8, 2
		case "destroyer":
			t.Cost, t.Attack, t.Defence = 12, 3, 3
		case "carrier":
			t.Cost, t.Defence = 16, 3
		}
	})
)

func (e edition) groups(tb testing.TB, owner rules.Seat, list string) []Group {
	tb.Helper()
	items, err := e.Parse(list)
	if err != nil {
		tb.Fatal(err)
	}
	groups := make([]Group, len(items))
	for i, item := range items {
		groups[i] = Group{Type: item.Type, Owner: owner, Count: item.Count}
	}
	return groups
}

// battle has red attack blue, at sea if either has a ship.
func (e edition) battle(tb testing.TB, attack, defend string) Battle {
	tb.Helper()
	b := Battle{Profile: e.Profile, Attack: e.groups(tb, "red", attack), Defend: e.groups(tb, "blue", defend)}
	for _, g := range append(b.Attack[:len(b.Attack):len(b.Attack)], b.Defend...) {
		b.AtSea = b.AtSea || g.Type.Domain == Sea
	}
	return b
}

// landing brings all the attacker's land units by sea.
func (e edition) landing(tb testing.TB, attack, bombard, defend string) Battle {
	tb.Helper()
	b := e.battle(tb, attack, defend)
	if bombard != "" {
		b.Bombard = e.groups(tb, "red", bombard)
		for i, g := range b.Attack {
			b.Attack[i].BySea = g.Type.Domain == Land
		}
	}
	return b
}
