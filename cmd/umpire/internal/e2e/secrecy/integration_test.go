//go:build integration

package secrecy

import "testing"

var carryCases = map[string]func(*pair){
	"later play is carried forward": func(p *pair) {
		p.write(bob, "LUCK the same\n"+p.order+"\nDONE")
		p.write(alice, "PASS")
		p.write(bob, "DISPUTE 1.1")
		if _, acts := p.plain.standIn(p.bobSeat); acts {
			p.write(bob, "LUCK the same")
		}
		p.playPhase()
		p.writeSecrets()
		p.each(func(w *world) { w.remind() })
		p.want(p.write(alice, "OVERRULE 1.1 REFUSE"), "CONFIRM")
		p.want(p.write(alice, "CONFIRM"), "Play ")
		p.tryRulings(numbersOf(3)...)
		p.ask()
		p.browse()
	},
}

func TestIntegrationOthersCannotTellTwoGamesApart(t *testing.T) {
	for _, s := range settings {
		playCases(t, cases, s, true)
		playCases(t, clubCases, s, true)
		playCases(t, carryCases, s, false)
		for role, deputy := range map[string]bool{"only a player": false, "a deputy": true} {
			t.Run(s.scenario+"/alice is "+role, func(t *testing.T) {
				t.Parallel()
				p := startPair(t, s, gm)
				if p.thorough, p.alicePresides = true, deputy; deputy {
					p.want(p.write(gm, "DEPUTY "+alice), "deputy")
				}
				p.playPhases(3)
				compare(t, p.plain, p.busy)
			})
		}
	}
}
