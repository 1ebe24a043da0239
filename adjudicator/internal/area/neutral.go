package area

import (
	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rules"
)

// closed reports whether no unit may enter a zone or fly over it (WC-14).
func (p *position) closed(z zone) bool {
	return p.sites[z].impassable || p.profile.NeutralsClosed && p.owner(z) == p.neutral
}

func (w *traveller) closure(z zone) obstacle {
	switch {
	case !w.closed(z):
		return obstacle{}
	case w.sites[z].impassable:
		return w.unless("WC-14", z, "%s is impassable: nothing enters it or flies over it.")
	}
	return w.unless("WC-14", z, "%s is neutral, and in this game nothing enters a neutral or flies over it.")
}

// crossesNeutrals reports whether the profile lets a kind pass through them.
func (s *scenario) crossesNeutrals(k *kind) bool {
	return k.Domain == battle.Air && s.profile.NeutralsOverflown || k.Blitz && s.profile.NeutralsBlitzed
}

// inviolate is true of neutral land that the mover has yet to pay for entering.
func (t *turn) inviolate(z zone) bool {
	return t.profile.NeutralCharge > 0 && t.owner(z) == t.neutral && len(t.own(t.power, z)) == 0 && !t.invades(z)
}

// violate pays the charge for entering a neutral (WC-14).
func (j *journey) violate(z zone) *rules.Refusal {
	charge, have := j.profile.NeutralCharge, j.money(j.power)
	if charge > have {
		if r := j.filed.Breaks("WC-14", "Entering %s, which is neutral, costs %s, and you have %d left. Buy less, or leave it alone.", j.name(z), j.cash(charge), have); r != nil {
			return r
		}
	}
	j.do(paid{From: j.power.seat, Amount: min(charge, max(0, have)), For: "neutrality"})
	j.note("Entering %s costs %s.", j.name(z), j.cash(charge))
	return nil
}

// uncrossed says what may not be done to land that is out of the war.
func (w *traveller) uncrossed() string {
	switch {
	case !w.profile.NeutralsOverflown && !w.profile.NeutralsBlitzed:
		return "crossed or flown over"
	case w.kind.Domain == battle.Air:
		return "flown over"
	}
	return "crossed"
}
