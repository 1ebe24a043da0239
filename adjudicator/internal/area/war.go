package area

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/rules"
)

// declaration is DECLARE WAR (WC-14). The target is nil if it names none.
type declaration struct{ target *power }

func (d declaration) order(*scenario) rules.Order {
	if d.target == nil {
		return rules.Order{Text: "DECLARE WAR"}
	}
	return rules.Order{Text: "DECLARE WAR on " + d.target.title}
}

func (declaration) stage() StepID { return DiplomacyStep }

func (d declaration) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	pw := t.power
	done := deed{rule: "WC-14", tags: []string{"war joined"}}
	switch {
	case d.target != nil && t.SameSide(pw, d.target):
		return done, rules.Refuse("WC-14", "%s is on your own side.", d.target.Name())
	case t.atWar(pw) && d.target == nil:
		return done, rules.Refuse("WC-14", "You are at war already. To bring in a power that is at peace, write DECLARE WAR on it.")
	case t.atWar(pw) && t.atWar(d.target):
		return done, rules.Refuse("WC-14", "You are at war with %s already.", d.target.name)
	case !t.atWar(pw) && (pw.mayDeclare == 0 || t.round < pw.mayDeclare):
		if r := o.Breaks("WC-14", "%s cannot declare war yet. %s", pw.Name(), pw.peaceTerms()); r != nil {
			return done, r
		}
	}
	done.text = pw.Name() + " declared war."
	if !t.atWar(pw) {
		t.do(warSet{Power: pw.seat})
		done.note = "You are then at war with every power of the other side that is itself at war."
	}
	if d.target != nil && !t.atWar(d.target) {
		t.do(warSet{Power: d.target.seat, Attacked: true})
		done.text, done.note = fmt.Sprintf("%s declared war on %s.", pw.Name(), d.target.name), d.target.Name()+" is then at war with your whole side."
	}
	return done, nil
}

func (pw *power) peaceTerms() string {
	text := fmt.Sprintf("It joins the war in round %d, or when it is attacked", pw.joins)
	if pw.mayDeclare > 0 {
		text += fmt.Sprintf(", and may declare war from round %d", pw.mayDeclare)
	}
	return text + "."
}

func (t *turn) declaredOn(pw *power) bool {
	return slices.ContainsFunc(t.orders, func(o *filed) bool { return o.command == declaration{pw} })
}

// handOver begins the next power's turn, or ends the game.
func (t *turn) handOver() {
	t.segment("end of turn")
	round, next := t.round, t.power.id
	for range t.powers {
		if next++; next == len(t.powers) {
			if end := t.verdict(); end != nil {
				t.rule(rules.Ruling{Rule: "WC-15", Text: end.Text}, *end)
				return
			}
			round, next = round+1, 0
		}
		if t.inPlay(t.powers[next]) {
			break
		}
	}
	t.record(turnBegan{Round: round, Power: t.powers[next].seat})
	for _, pw := range t.powers {
		if !t.atWar(pw) && round >= pw.joins {
			t.rule(rules.Ruling{Rule: "WC-14", Seat: pw.seat, Text: fmt.Sprintf("%s joined the war as round %d began.", pw.Name(), round)}, warSet{Power: pw.seat})
		}
	}
}
