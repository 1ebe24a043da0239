package dialect

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/internal/syntax"
)

// The manners of an attack (HX-7).
const (
	advancing    sentence.Manner = "advance"
	notAdvancing sentence.Manner = "no advance"
)

var designations = []string{"corps", "korps", "army", "division", "div", "brigade", "bde", "regiment", "regt", "battalion"}

func newLexicon(s *state.Scenario, side *state.Side, grammar *order.Grammar, hooks *Hooks) *sentence.Lexicon {
	l := sentence.NewLexicon(lo.Map(grammar.Verbs, func(v order.Verb, _ int) rules.Verb { return v.Verb }))
	byInitials := lo.GroupBy(s.Map.Board.Towns(), func(t board.Town) string { return strings.ToUpper(syntax.Initials(syntax.FoldedWords(t.Name))) })
	l.Code = func(typed string) (string, bool) {
		if towns := byInitials[typed]; len(towns) == 1 && len(typed) > 1 { // "KB"
			return towns[0].Name, true
		}
		return hexByNumber(s, side.Units, typed)
	}
	for at, spelling := range s.Map.Spellings() {
		l.AddPlace(s.Map.Name(at), spelling)
	}
	for _, g := range side.Groups {
		l.AddUnit(g.Name, g.Name)
		for _, key := range append([]string{initialled(g.Name)}, g.Keys...) {
			l.AddFace(g.Name, key)
		}
	}
	for u, spelling := range side.UnitIndex.Spellings() {
		l.AddUnit(u.Name, spelling)
	}
	for _, u := range side.Units {
		if shown, ok := side.UnitIndex.Exact(u.Face); ok && shown == u {
			l.AddFace(u.Name, u.Face)
		}
		for _, word := range kindsOf(u) {
			l.AddUnitKind(word, u.Name)
		}
	}
	l.AddManner(advancing, "advance after combat", "advancing after combat", "with advance", "advance if successful",
		"advancing if successful", "advancing if possible", "advance if cleared", "advance if it falls", "advance if we win", "advance if i win", "advance if possible", "advance if they win")
	l.AddManner(notAdvancing, "no advance", "do not advance", "don't advance", "without advancing", "without advance",
		"but do not advance", "but don't advance", "but no advance")
	l.AddTarget(sentence.Enemy, "defenders", "enemy")
	for _, c := range s.Choices {
		l.AddSubject(c.Name)
	}
	for u, spelling := range side.Enemy.UnitIndex.Spellings() {
		l.AddTarget(sentence.Target(u.Name), spelling, string(side.Enemy.Seat)+" "+spelling, "enemy "+spelling)
	}
	l.AddOwnNames(string(side.Seat), side.Title)
	for _, add := range hooks.Words {
		add(l, side)
	}
	l.AddDesignations(designations...)
	return l
}

// initialled shortens all words of a name but the last: "AG South".
func initialled(name string) string {
	words := syntax.FoldedWords(name)
	for i := range len(words) - 1 {
		words[i] = string([]rune(words[i])[0])
	}
	return strings.Join(words, " ")
}

func kindsOf(u *state.Unit) []string {
	if u.IsArmour() {
		return []string{"armour", "armor", "tank", "panzer"}
	}
	return []string{"infantry", "inf"}
}

// hexByNumber leaves a number of three digits to the unit that has it.
func hexByNumber(s *state.Scenario, units []*state.Unit, typed string) (string, bool) {
	if !syntax.Numeric(typed) || slices.ContainsFunc(units, func(u *state.Unit) bool { return strings.HasPrefix(u.Name, typed+" ") }) {
		return "", false
	}
	at, err := s.Map.Find(typed)
	if err != nil {
		return "", false
	}
	return s.Map.Name(at), true
}
