package adjudicator

import (
	"slices"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/view"
)

func (r *reading) timezone(c command) error {
	if c.args == "" {
		return r.accept(c, "Your times are in %s. To change that, write TIMEZONE and a large city near you.", r.g.zone(r.mail.From))
	}
	zone, err := when.Zone(c.args)
	if err != nil {
		return err
	}
	r.emit(zoneSet{Address: r.mail.From, Zone: zone.String()})
	return r.accept(c, "Your times are now in %s, where it is %s.", zone, when.Format(r.host.Now, zone))
}

func (r *reading) newKey(c command) error {
	r.rekey = append(r.rekey, r.mail.From)
	return r.accept(c, "You have a new key. Reply to this mail or later ones; replies to earlier mails will be asked to CONFIRM.")
}

// moveHouse asks the new address to confirm, so that a slip in it cannot lock
// its owner out.
func (r *reading) moveHouse(c command) error {
	address, err := readAddress(c.args)
	if err == nil {
		err = r.g.mayMoveTo(address)
	}
	if slices.ContainsFunc(r.direct, func(mail Outgoing) bool { return mail.Asks != nil }) {
		err = rules.Refuse("", "A mail can ask for one new address.")
	}
	if err != nil {
		return err
	}
	r.direct = append(r.direct, Outgoing{To: address, Asks: &Held{Mover: r.mail.From}, Report: view.Report{
		Subject: r.g.subject("Please CONFIRM your new address"),
		Sections: []view.Section{compose.Section("",
			compose.Alert("Reply CONFIRM to have the mail of the game %s sent here.", r.g.name),
			compose.Text("%s asked for this. If that is not you, ignore this mail.", r.mail.From))},
	}})
	return r.accept(c, "The judge has written to %s. Reply CONFIRM from there; until then your mail comes here.", address)
}

func (g *Game) mayMoveTo(address string) error {
	if slices.Contains(g.everyone(), address) {
		return rules.Refuse("", "%s has a part in this game already.", address)
	}
	return nil
}

func (r *reading) completeMove(old string) {
	c := command{verb: verbsByWord["ADDRESS"], text: "ADDRESS " + r.mail.From}
	err := r.g.mayMoveTo(r.mail.From)
	if !slices.Contains(r.g.everyone(), old) {
		err = rules.Refuse("", "%s no longer has a part in this game.", old)
	}
	if err != nil {
		r.refuse(c, err)
		return
	}
	r.emit(addressChanged{From: old, To: r.mail.From})
	r.tell([]string{old}, "your address has changed", compose.Text("The mail of the game %s now goes to %s.", r.g.name, r.mail.From))
	_ = r.accept(c, "The game's mail now comes to this address.")
}

// welcomeBack clears the misses of a player who has written.
func (r *reading) welcomeBack() {
	for _, id := range r.g.seatsOf(r.mail.From) {
		s := r.g.seat(id)
		if s.covered() {
			r.announce(r.g.title(id)+" is back", compose.Text("The player of %s is back, and the stand-in steps aside.", r.g.title(id)))
		}
		if s.misses > 0 {
			r.emit(missesCounted{Seat: id})
		}
	}
}

// Undeliverable tells the gamemaster, or else the other players, that the
// game's mail does not reach someone.
func (g *Game) Undeliverable(address, cause string, host Host) (Decision, error) {
	s := g.sit(host)
	if g.takesPart(address) {
		to := without(g.officials(), address)
		if len(to) == 0 {
			to = without(g.players(), address)
		}
		s.tell(to, "mail is not arriving", compose.Alert("The judge's mail to %s could not be delivered.", address), compose.Quote(prose.Clip(cause, longestTyped)),
			compose.Text("If the address is wrong, SEAT gives the seat to the right one. RESEND fetches the latest report, and EXTEND gives more time."))
	}
	return s.decide(nil)
}
