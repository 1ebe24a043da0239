package dialect

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/sentence"
)

const (
	box  sentence.Manner = "box"
	home sentence.Manner = "home"

	// strike is the ground strike of SB-13, which is not the same as an attack.
	strike sentence.Action = "STRIKE"
	recon  sentence.Action = "RECON"

	// Convoy points are a kind of unit to their own side, and a target to both.
	convoy                  = "convoy"
	convoys sentence.Target = "convoys"
)

// kindsOf has what players call the units of each class, besides the name of their type.
var kindsOf = map[state.Class][]string{
	state.Warship:      {"ship", "warship"},
	state.Carrier:      {"ship", "warship", "carrier"},
	state.Submarine:    {"submarine", "sub", "u-boat", "boat"},
	state.Transport:    {"ship"},
	state.Amphibious:   {"ship"},
	state.Bomber:       {"plane", "aircraft", "bomber"},
	state.Fighter:      {"plane", "aircraft", "fighter"},
	state.CarrierPlane: {"plane", "aircraft"},
}

var convoyWords = strings.Split("convoy,convoys,conv,cp,cps,convoy point,convoy points,point convoy,points of convoy,merchants,merchantmen,merchant ships,freighters", ",")

func newLexicon(s *state.Scenario, side *state.Side, verbs []rules.Verb) *sentence.Lexicon {
	l := sentence.NewLexicon(verbs)
	l.AddVerb(strike, "strike", "ground strike")
	l.AddVerb(sentence.Attack, "port attack")
	if s.Fog != nil {
		l.AddVerb(recon, "reconnaissance", "reconnaissance flight", "recon flight", "fly reconnaissance", "fly recon", "fly a recon", "fly a recce",
			"scout out", "overfly", "photograph", "spy on", "take a look at", "have a look at")
	}
	addPlaces(l, s)
	addUnits(l, side)
	if side.RunsConvoys() {
		for _, word := range convoyWords {
			l.AddKind(convoy, word, true)
		}
	}
	l.AddTarget(convoys, slices.Concat(convoyWords, []string{"shipping"})...)
	l.AddTarget(sentence.Enemy, "enemy", "harbour", "harbor")
	l.AddTarget(sentence.Enemy, state.UnitNames(side.Enemy.Units)...)
	l.AddTarget(sentence.Enemy, lo.FlatMap(side.Enemy.Units, func(u *state.Unit, _ int) []string {
		return lo.Map(kindsOf[u.Class], func(word string, _ int) string { return word + "s" })
	})...)
	l.AddStack("fleet")
	l.AddDesignations("escort group")
	l.AddNumbered(box, "box", "b")
	l.Bracketed = box
	l.AddManner(home, "home", "to base", "to port", "back to base", "back to port", "rtb")
	l.AddOwnNames(string(side.Seat), side.Title)
	return l
}

func addPlaces(l *sentence.Lexicon, s *state.Scenario) {
	for at, spelling := range s.PlaceNames.Spellings() {
		l.AddPlace(at.Name, spelling)
	}
}

func addUnits(l *sentence.Lexicon, side *state.Side) {
	for u, spelling := range side.UnitNames.Spellings() {
		if u.Class == state.Carrier {
			l.AddCarrier(u.Name, spelling)
		} else {
			l.AddUnit(u.Name, spelling)
		}
	}
	for _, u := range side.Units {
		l.AddFace(u.Name, u.Face)
		for _, word := range append([]string{u.UnitType.Name}, kindsOf[u.Class]...) {
			l.AddUnitKind(word, u.Name)
		}
		if u.IsAircraft() {
			l.KeepOutOfStacks(u.Name)
		}
	}
}
