package sentence

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// term is what a word, or a phrase of a few words, stands for.
type term struct {
	class class
	// value is a name as the manual writes it, an Action or a Manner.
	value string
	// plural is set for a kind, carries for a unit, and form and everyday for a verb.
	plural, carries bool
	form            form
	everyday        bool
}

// Lexicon holds the words of one seat in one scenario. Where two things have one
// spelling, that which was added first has it. Once filled it never changes.
type Lexicon struct {
	// Code, if set, finds a place by a word that is none of its names, such as a
	// hex's number.
	Code func(typed string) (name string, ok bool)

	// Bracketed, if set, is the manner that a number alone in brackets stands for.
	Bracketed Manner

	terms map[string]term
	// names has the places, units and kinds again, for shortened and misspelt ones.
	names *syntax.Names[term]
	// These can have another meaning in terms too.
	targets                map[string]Target
	ownNames, designations map[string]bool
	// units is in the scenario's sequence, and so is each list in kinds. Those
	// in unstacked are no part of "the stack" at their place.
	units, unstacked []string
	kinds            map[string][]string
	// sides has the seat that each name stands for. Only a gamemaster's lexicon has any.
	sides map[string]string
	// example is an order for a refusal to show.
	example string
}

// NewLexicon returns a lexicon that knows a family's verbs.
func NewLexicon(familyVerbs []rules.Verb) *Lexicon {
	l := &Lexicon{
		terms: map[string]term{}, names: syntax.NewNames[term]("name"),
		targets: map[string]Target{}, ownNames: map[string]bool{}, designations: map[string]bool{},
		kinds: map[string][]string{},
	}
	for _, v := range familyVerbs {
		for _, word := range append([]string{v.Word}, v.Synonyms...) {
			l.addUnlessEnglish(Action(v.Word), word)
		}
		if len(v.Examples) > 0 && (l.example == "" || englishVerbs[syntax.Fold(v.Word)].value == string(Move)) {
			l.example = v.Examples[0]
		}
	}
	return l
}

// AddVerb gives an action more verbs, or takes one of English for another action.
func (l *Lexicon) AddVerb(action Action, phrases ...string) {
	for _, phrase := range phrases {
		addVerb(l.terms, phrase, term{class: verb, value: string(action)})
	}
}

// AddOtherVerbs enters words that players take for verbs of the game. They give no
// order, but show that a line may be meant as one.
func (l *Lexicon) AddOtherVerbs(words ...string) {
	for _, word := range words {
		l.addUnlessEnglish(Action(strings.ToUpper(word)), word)
	}
}

func (l *Lexicon) addUnlessEnglish(action Action, word string) {
	if _, known := englishVerbs[syntax.Fold(word)]; !known {
		l.AddVerb(action, word)
	}
}

// AddPlace enters a place under one of its spellings.
func (l *Lexicon) AddPlace(name, spelling string) {
	l.addName(term{class: place, value: name}, spelling)
}

// AddAdjective enters a word such as "Romanian", which says where units are.
func (l *Lexicon) AddAdjective(placeName, spelling string) {
	l.add(term{class: adjective, value: placeName}, spelling)
}

// AddUnit enters a unit under one of its spellings. What follows the number in a
// spelling becomes a kind of unit, so "the Guards" and "JG 54" can be found.
func (l *Lexicon) AddUnit(name, spelling string) {
	if !slices.Contains(l.units, name) {
		l.units = append(l.units, name)
	}
	l.addName(term{class: unit, value: name}, spelling)
	if words := syntax.FoldedWords(spelling); len(words) > 1 && syntax.Numeric(words[0]) {
		l.AddUnitKind(strings.Join(words[1:], " "), name)
		for _, short := range contractions[words[1]] {
			l.AddUnitKind(short, name)
		}
	}
}

// AddCarrier is AddUnit for a unit that can be the goal of others.
func (l *Lexicon) AddCarrier(name, spelling string) {
	l.add(term{class: unit, value: name, carries: true}, spelling)
	l.AddUnit(name, spelling)
}

// KeepOutOfStacks leaves a unit out of "the Warsaw stack" and "everything at Warsaw".
func (l *Lexicon) KeepOutOfStacks(name string) { l.unstacked = append(l.unstacked, name) }

// AddFace enters the short name on a unit's counter. One that is a bare number
// needs no entry.
func (l *Lexicon) AddFace(name, face string) {
	if strings.Trim(face, digits) != "" {
		l.add(term{class: unit, value: name}, face)
	}
}

// AddUnitKind says that some units are of a kind, such as "cruiser". See [Lexicon.Pick].
func (l *Lexicon) AddUnitKind(spelling string, unitNames ...string) {
	key := syntax.Fold(spelling)
	l.add(term{class: kind, value: key}, spelling)
	l.add(term{class: kind, value: key, plural: true}, spelling+"s")
	l.kinds[key] = lo.Union(l.kinds[key], unitNames)
}

// AddDesignations enters words that can follow a unit's name and add nothing to
// it, as "Corps" does in "49 Mountain Corps".
func (l *Lexicon) AddDesignations(spellings ...string) {
	for _, spelling := range spellings {
		l.AddUnitKind(spelling)
		l.designations[syntax.Fold(spelling)] = true
	}
}

// AddKind enters a spelling of a kind of unit that is counted and not named.
func (l *Lexicon) AddKind(name, spelling string, plural bool) {
	t := term{class: kind, value: name}
	l.index(t, spelling)
	t.plural = plural
	l.add(t, spelling)
}

// AddTarget enters things that are struck or guarded at a place: "the factory in Berlin".
func (l *Lexicon) AddTarget(t Target, spellings ...string) {
	for _, spelling := range spellings {
		l.add(term{class: target}, spelling)
		l.targets[syntax.Fold(spelling)] = t
	}
}

// AddSubject enters something that only the manual's orders take, such as an
// option to buy. A line that names it is no remark.
func (l *Lexicon) AddSubject(spellings ...string) { l.add(term{class: subject}, spellings...) }

// AddOwnNames enters what the seat itself is called.
func (l *Lexicon) AddOwnNames(spellings ...string) {
	for _, spelling := range spellings {
		l.add(term{class: own}, spelling)
		l.ownNames[syntax.Fold(spelling)] = true
	}
}

// AddStack enters more words for any units at a place, such as "fleet".
func (l *Lexicon) AddStack(spellings ...string) { l.add(term{class: stack}, spellings...) }

// AddManner enters the ways to say how an order is carried out.
func (l *Lexicon) AddManner(m Manner, spellings ...string) {
	l.add(term{class: manner, value: string(m)}, spellings...)
}

// AddNumbered is AddManner for words that have a number before or after them.
func (l *Lexicon) AddNumbered(m Manner, spellings ...string) {
	l.add(term{class: numbered, value: string(m)}, spellings...)
}

// AddTerms enters words that open a clause's Terms, unless they begin the line.
func (l *Lexicon) AddTerms(spellings ...string) { l.add(term{class: terms}, spellings...) }

func (l *Lexicon) addName(t term, spelling string) {
	l.index(t, spelling)
	l.add(t, spelling)
}

// index keeps apart two places, or two kinds, whose names differ only in their spaces.
func (l *Lexicon) index(t term, spelling string) {
	if t.class != unit && l.terms[syntax.Fold(spelling)].class == t.class {
		l.names.AddApart(t, t.value, spelling)
	} else {
		l.names.Add(t, t.value, spelling)
	}
}

func (l *Lexicon) add(t term, spellings ...string) {
	for _, spelling := range spellings {
		if key := syntax.Fold(spelling); key != "" && l.terms[key].class == unknown {
			l.terms[key] = t
		}
	}
}

// lookup prefers the game's meaning of a word to that of English, except where
// English needs the word to build a sentence.
func (l *Lexicon) lookup(key string, first bool) term {
	ours, common := l.terms[key], english[key]
	switch {
	case common.class == compass && first && ours.class == unit: // Army Group North
		return ours
	case common.class == compass || common.class.isPreposition() || ours.class == unknown && common.class != unknown:
		return common
	case ours.class == unknown, ours.class == terms && first:
		return englishVerbs[key]
	}
	return ours
}

// namesAny reports whether the words have a whole name of a unit or a place.
func (l *Lexicon) namesAny(words []word) bool {
	for i := range words {
		if t, _ := l.longest(words[i:], false); t.class == unit || t.class == kind || t.class == place {
			return true
		}
	}
	return false
}
