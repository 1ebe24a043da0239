package secrecy

import (
	"slices"
	"testing"
)

// trust says who, besides bob and gm, may know bob's secrets from now on.
func (p *pair) trust(others ...string) {
	p.each(func(w *world) { w.trusted = slices.Concat([]string{bob, gm}, others) })
}

func (p *pair) formTeam() {
	p.trust(tina)
	p.want(p.write(alice, "SEAT "+p.bobSeat+" "+bob+" and "+tina), "changed the team")
	p.want(p.write(tina, "TEAM ALL"), "needs all of you")
}

// pry has someone who is not trusted ask for all that a player could.
func (p *pair) pry(who string) { p.write(who, "STATUS\nSTANDING\nRESEND\nREPLAY") }

// clubCases are the cases with a team or a substitute on bob's side.
var clubCases = map[string]func(*pair){
	"half of a team is done": func(p *pair) {
		p.formTeam()
		p.want(p.busy.write(tina, "STANDING "+p.standing+"\n"+p.order+"\nDONE"), "wait for that of "+bob)
		p.want(p.busy.write(bob, "PRESS TO team: wait for me"), "Sent to its team")
		p.want(p.busy.write(tina, "DRAW"), "Your team is told")
		p.ask()
		p.tryPowers()
		p.each(func(w *world) { w.remind() })
		p.want(p.write(alice, "SEAT "+p.bobSeat+" REMOVE "+bob), "changed the team")
		p.ask()
	},

	"a member is removed": func(p *pair) {
		p.formTeam()
		p.trust()
		p.want(p.write(alice, "SEAT "+p.bobSeat+" "+bob), "changed the team")
		p.writeSecrets()
		p.pry(tina)
	},

	"the gamemaster goes over to the other team": func(p *pair) {
		p.formTeam()
		p.busy.write(bob, "STANDING "+p.standing+"\nAHEAD\n"+p.order)
		p.want(p.write(alice, "SEAT "+p.bobSeat+" ADD me\nSTANDING"), "one side only")
		p.write(alice, "PREVIEW\nSEAT "+p.aliceSeat+" STAND-IN\nSEAT "+p.bobSeat+" ADD me\nSTANDING\nSTATUS")
	},

	"a substitute comes and goes": func(p *pair) {
		p.want(p.write(bob, "SUBSTITUTE "+sam+" for 5 hours"), "has invited")
		p.trust(sam)
		p.want(p.write(sam, "CONFIRM"), "You play")
		p.plain.write(sam, "STATUS") // so that both games count as many mails from sam
		p.want(p.busy.write(sam, "STANDING "+p.standing+"\n"+p.order), "It is secret")
		p.ask()
		p.trust()
		p.each(func(w *world) { w.now = w.summary().Handover }) // no tick has put sam out yet
		p.pry(sam)
		p.writeSecrets()
		p.pry(sam)
	},

	"a substitute has not said yes": func(p *pair) {
		p.want(p.write(bob, "SUBSTITUTE "+sam+" for 5 hours"), "has invited")
		p.writeSecrets()
		p.pry(sam)
	},
}

func TestOthersCannotTellTwoClubGamesApart(t *testing.T) { playCases(t, clubCases, hexGame, false) }
