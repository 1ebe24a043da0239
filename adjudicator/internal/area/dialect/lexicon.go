package dialect

import (
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/internal/syntax"
)

const (
	bySea     sentence.Manner = "by sea"
	combat    sentence.Manner = "COMBAT"
	nonCombat sentence.Manner = "NONCOMBAT"
	// These say what a purchase costs or leaves, which changes nothing.
	saving sentence.Manner = "saving"
	price  sentence.Manner = "price"

	factory  sentence.Target = "factory"
	shipping sentence.Target = "shipping"
)

// arms are words for all the kinds of unit of one domain.
var arms = map[string]battle.Domain{
	"planes": battle.Air, "aircraft": battle.Air, "air force": battle.Air, "air units": battle.Air, "luftwaffe": battle.Air,
	"ships": battle.Sea, "land units": battle.Land, "ground units": battle.Land, "ground forces": battle.Land,
}

func newLexicon(r *core.Registry, pw *state.Power) *sentence.Lexicon {
	s := r.Scenario
	l := sentence.NewLexicon(lo.FilterMap(r.Verbs, func(v core.Verb, _ int) (rules.Verb, bool) { return v.Verb, v.Read != nil }))
	addPlacesAndKinds(l, s)
	for named, spelling := range s.PowerIndex.Spellings() {
		if named == pw {
			l.AddOwnNames(spelling, strings.TrimSuffix(spelling, "s"))
		}
	}
	addAdjectives(l, s)
	for _, near := range r.NearMisses {
		l.AddOtherVerbs(near.Words...)
	}
	l.AddVerb(sentence.Land, "return")
	l.AddVerb(sentence.Take, "overrun")
	for _, slang := range [][2]string{{"panzer", "tank"}, {"panzers", "tank"}, {"wolfpack", "submarine"}, {"wolfpacks", "submarine"}} {
		if k, ok := s.UnitNames.Exact(slang[1]); ok {
			l.AddKind(k.Name, slang[0], slang[0] != "panzer")
		}
	}
	for _, name := range slices.Sorted(maps.Keys(arms)) {
		l.AddKind(name, name, true)
	}
	l.Bracketed = price
	l.AddSubject("war on", "war against", "go to war")
	l.AddTarget(factory, "factory", "factories", "industrial complex", "ic", "industry")
	l.AddTarget(shipping, "freighters", "freighter", "convoy", "convoys", "shipping")
	l.AddTarget(sentence.Enemy, "fleet", "enemy", "defenders")
	l.AddStack("fleet", "army")
	l.AddManner(bySea, "by sea", "by transport", "by ship", "by boat", "amphibiously", "via transport", "on transports")
	l.AddManner(combat, "combat", "cm", "combat move", "combat moves", "in combat")
	l.AddManner(nonCombat, "noncombat", "ncm", "noncombat move", "noncombat moves", "in noncombat", "after combat", "after the dice")
	l.AddManner(saving, "save the rest", "saving the rest", "bank the rest", "keep the rest", "keep the change", "save the remainder",
		"save the change", "save what's left", "rest saved")
	l.AddNumbered(saving, "save", "saving", "bank", "banking", "left over", "left", "saved")
	l.AddNumbered(price, s.Currency, s.Currency+"s", "ipc", "ipcs", "pu", "pus", "total")
	l.AddTerms("retreat", "retreating", "withdraw", "no retreat", "never retreat")
	return l
}

func addPlacesAndKinds(l *sentence.Lexicon, s *state.Scenario) {
	initials := lo.Keyify(lo.Map(s.Board.ZonesWhere(state.AnyZone), func(z state.Zone, _ int) string {
		return syntax.Initials(syntax.FoldedWords(s.Board.Name(z)))
	}))
	l.Code = func(typed string) (string, bool) {
		if !lo.HasKey(initials, strings.ToLower(typed)) { // which spares most words the search
			return "", false
		}
		z, ok := phrase.ByInitials(s, typed)
		return s.Board.NameIfAny(z), ok
	}
	for z, spelling := range s.Board.Atlas.Spellings() {
		l.AddPlace(s.Board.Name(z), spelling)
	}
	for k, spelling := range s.UnitNames.Spellings() {
		l.AddKind(k.Name, spelling, k.Noun(1) == k.Noun(2) || strings.HasSuffix(spelling, "s") || strings.HasPrefix(spelling, "armo"))
	}
}

// irregularAdjectives has those that the endings in adjectivesOf do not give.
var irregularAdjectives = map[string]string{
	"poland": "polish", "finland": "finnish", "denmark": "danish", "sweden": "swedish", "norway": "norwegian", "spain": "spanish",
	"france": "french", "greece": "greek", "turkey": "turkish", "holland": "dutch", "ireland": "irish", "china": "chinese",
	"burma": "burmese", "thailand": "thai", "egypt": "egyptian", "belgium": "belgian", "brazil": "brazilian", "mexico": "mexican",
}

// addAdjectives lets "the Romanian infantry" be those in Romania. A word that also
// names a power is left out, since "Russian infantry" can be anywhere.
func addAdjectives(l *sentence.Lexicon, s *state.Scenario) {
	for _, z := range s.Board.ZonesWhere(func(z state.Zone) bool { return !s.Board.IsSea(z) }) {
		for _, word := range adjectivesOf(syntax.Fold(s.Board.Name(z))) {
			_, isPower := s.PowerIndex.Exact(word)
			if _, arePower := s.PowerIndex.Exact(word + "s"); !isPower && !arePower {
				l.AddAdjective(s.Board.Name(z), word)
			}
		}
	}
}

func adjectivesOf(name string) []string {
	if word, ok := irregularAdjectives[name]; ok {
		return []string{word}
	}
	if stem := strings.TrimRight(name, "aeiy"); stem != name {
		return []string{stem + "an", stem + "ian", stem + "ean", strings.TrimSuffix(name, "y")}
	}
	return nil
}
