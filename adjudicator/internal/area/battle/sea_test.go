package battle

import "testing"

func oneRound(b *Battle) { b.RoundLimit = 1 }

func TestSubmarines(t *testing.T) {
	runCases(t, []fightCase{
		{"WC-8 the victim of a first strike is silent", edition1942, "1 sub", "", "1 cruiser", nil, "2", `
			1 attacker strikes 1@2, kills 1 cruiser
			won: 1 submarine against nothing`},
		{"WC-8 with no destroyer both strike and both can sink", edition1942, "1 sub", "", "1 sub", nil, "2 1", `
			1 attacker strikes 1@2, kills 1 submarine
			1 defender strikes 1@1, kills 1 submarine
			both lost: nothing against nothing`},
		{"WC-8 only the side with a destroyer strikes first", edition1942, "1 sub, 1 dd", "", "1 sub", nil, "2", `
			1 attacker strikes 1@2, kills 1 submarine
			won: 1 submarine and 1 destroyer against nothing`},
		{"WC-8 in Revised a submarine sunk that way still fires", revised, "1 sub, 1 dd", "", "1 sub", nil, "2 2", `
			1 attacker strikes 1@2, kills 1 submarine
			1 defender fires 1@2, kills 1 submarine
			won: 1 destroyer against nothing`},
		{"WC-8 a destroyer fires back", edition1942, "1 sub", "", "1 dd", nil, "2 2", `
			1 attacker fires 1@2, kills 1 destroyer
			1 defender fires 1@2, kills 1 submarine
			both lost: nothing against nothing`},
		{"WC-8 aircraft and submarines cannot hit each other", edition1942, "2 ftr", "", "1 sub", nil, "", `
			stalemate: 2 fighters against 1 submarine`},
		{"WC-8 with a destroyer aircraft can, even as it sinks", edition1942, "1 dd, 1 ftr", "", "1 sub", nil, "63 1", `
			1 attacker fires 1@2 1@3, kills 1 submarine
			1 defender fires 1@1, kills 1 destroyer
			won: 1 fighter against nothing`},
		{"WC-8 in Revised they always can, and it dives after a round", revised, "1 ftr", "", "2 subs", nil, "3", `
			1 attacker fires 1@3, kills 1 submarine
			1 defender dives 1 submarine
			won: 1 fighter against nothing`},
		{"WC-8 a dive before any dice", edition1942, "1 bb", "", "1 sub", plan("blue", Plan{Submerge: SubmergeAtOnce}), "", `
			1 defender dives 1 submarine
			won: 1 battleship against nothing`},
		{"WC-8 no dive until the destroyer is sunk", edition1942, "1 dd, 1 cruiser", "", "1 sub", plan("blue", Plan{Submerge: SubmergeAtOnce}), "66 1", `
			1 attacker fires 1@2 1@3
			1 defender fires 1@1, kills 1 destroyer
			1 defender dives 1 submarine
			won: 1 cruiser against nothing`},
		{"WC-11 no hit is wasted", edition1942, "1 sub, 1 cruiser", "", "1 dd, 1 ftr", nil, "23 66", `
			1 attacker fires 1@2 1@3, kills 1 destroyer and 1 fighter
			1 defender fires 1@2 1@4
			won: 1 submarine and 1 cruiser against nothing`},
		{"WC-11 an aircraft's hit passes over a cheaper submarine", edition1942, "1 ftr", "", "1 sub, 1 cruiser", nil, "3 6", `
			1 attacker fires 1@3, kills 1 cruiser
			1 defender fires 1@3
			stalemate: 1 fighter against 1 submarine`},
	})
}

func TestFleets(t *testing.T) {
	runCases(t, []fightCase{
		{"WC-2 a battleship's spare hit goes first", edition1942, "2 cruisers", "", "1 dd, 1 bb", nil, "36 66  33 66", `
			1 attacker fires 2@3, damages 1 battleship
			1 defender fires 1@2 1@4
			2 attacker fires 2@3, kills 1 destroyer and 1 battleship
			2 defender fires 1@2 1@4
			won: 2 cruisers against nothing`},
		{"WC-2 a damaged battleship has none", edition1942, "1 cruiser", "", "1 bb", func(b *Battle) { b.Defend[0].Damage = 1 }, "3 6", `
			1 attacker fires 1@3, kills 1 battleship
			1 defender fires 1@4
			won: 1 cruiser against nothing`},
		{"WC-6 transports are hit last whatever the plan, and sink when alone", edition1942, "1 cruiser", "", "2 trn, 1 dd, 1 inf",
			plan("blue", Plan{Losses: []string{"transport"}}), "3 6", `
			1 attacker fires 1@3, kills 1 destroyer
			1 defender fires 1@2
			1 attacker sweeps, kills 2 transports
			won: 1 cruiser against nothing`},
		{"WC-6 a submarine is no shield against aircraft", edition1942, "1 ftr", "", "1 sub, 1 trn", nil, "", `
			1 attacker sweeps, kills 1 transport
			stalemate: 1 fighter against 1 submarine`},
		{"WC-6 in Revised they fire, and can be lost first", revised, "1 bomber", "", "1 trn, 1 dd", nil, "4 16", `
			1 attacker fires 1@4, kills 1 transport
			1 defender fires 1@1 1@3, kills 1 bomber
			lost: nothing against 1 destroyer`},
		{"WC-11 but not a loaded one", revised, "1 bomber", "", "1 trn, 1 dd", func(b *Battle) { b.Defend[0].Loaded = true }, "4 16", `
			1 attacker fires 1@4, kills 1 destroyer
			1 defender fires 1@1 1@3, kills 1 bomber
			lost: nothing against 1 transport`},
		{"WC-6 transports against transports", edition1942, "1 trn", "", "1 trn", nil, "", `
			stalemate: 1 transport against 1 transport`},
		{"WC-6 transports against transports in Revised", revised, "1 trn", "", "1 trn", nil, "", `
			stalemate: 1 transport against 1 transport`},
		{"WC-10 attacking transports left alone retreat", edition1942, "1 dd, 1 trn", "", "1 cruiser", nil, "6 3", `
			1 attacker fires 1@2
			1 defender fires 1@3, kills 1 destroyer
			1 attacker withdraws 1 transport
			retreated: nothing against 1 cruiser`},
		{"WC-10 or sink, with no way back", edition1942, "1 dd, 1 trn", "", "1 cruiser", func(b *Battle) { b.NoWayBack = true }, "6 3", `
			1 attacker fires 1@2
			1 defender fires 1@3, kills 1 destroyer
			1 defender sweeps, kills 1 transport
			lost: nothing against 1 cruiser`},
		{"MM-9 a lone freighter faces one round and withdraws", edition1942, "1 sub", "", "1 freighter", oneRound, "3", `
			1 attacker strikes 1@2
			broken off: 1 submarine against 1 freighter`},
		{"MM-9 one that stays is then defenceless", edition1942, "1 sub", "", "1 freighter", nil, "3", `
			1 attacker strikes 1@2
			1 attacker sweeps, kills 1 freighter
			won: 1 submarine against nothing`},
		{"MM-8 its escort is hit first", revised, "1 sub", "", "1 freighter, 1 dd", oneRound, "2 6", `
			1 attacker fires 1@2, kills 1 destroyer
			1 defender fires 1@3
			broken off: 1 submarine against 1 freighter`},
	})
}
