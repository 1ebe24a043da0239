package command

import (
	"regexp"
	"slices"

	"github.com/samber/lo"
)

// Verb is a kind of command, named by its word.
type Verb string

// These stand for lines that begin with no word of the table of verbs.
const (
	// Chat is a greeting, a signature or any other line that asks for nothing.
	Chat Verb = ""
	// Order is any of a family's orders.
	Order Verb = "ORDER"
	// Record is a line of another program's record of a turn. The orders that are
	// made of it follow as commands of their own.
	Record Verb = "RECORD"
	// Unclear is a line that may be a command, and is refused.
	Unclear Verb = "UNCLEAR"
	// UnclearChange is such a line that may change orders, and so takes an earlier DONE back.
	UnclearChange Verb = "UNCLEAR CHANGE"
)

// Role is who may use a verb.
type Role int

// The roles.
const (
	Anyone   Role = iota
	Member        // whoever gets the game's mail
	Player        // holds a seat, or is an official who writes FOR one
	Official      // the gamemaster or a deputy
)

// Trait is a set of properties of a verb.
type Trait uint

const (
	// Question changes nothing. It is answered last, and its refusal does not hold DONE back.
	Question Trait = 1 << iota
	// Filing acts on a seat's orders.
	Filing
	// Deferred waits until the mail's orders are filed.
	Deferred
	// OnOpenPhase is an official's command on the open phase or its position.
	OnOpenPhase
	// Trial has the mail tried, and not carried out.
	Trial
	// NamesGame has a game's name as its first argument.
	NamesGame
	// NeedsNoPast can be carried out on an abridged game: it reads no closed phase's
	// orders or rulings, and no earlier position.
	NeedsNoPast
	// Irreversible can give away a secret, a seat or an office, so that a key alone is not enough for it.
	Irreversible

	// prefix may stand before another command on the same line.
	prefix
	// freeText ends in a sentence, which a mail client may have wrapped.
	freeText
)

// spec is a row of the table of verbs.
type spec struct {
	verb     Verb
	synonyms []string
	role     Role
	traits   Trait
	// args is the shape of what follows the word, and nil if nothing does.
	args *regexp.Regexp
	// usage and help are what HELP says of it.
	usage, help string
}

func (s *spec) fits(args string) bool {
	if s.args == nil {
		return args == ""
	}
	return s.args.MatchString(args)
}

var (
	table          = slices.Concat(withRole(Anyone, openVerbs), withRole(Member, memberVerbs), withRole(Player, playerVerbs), withRole(Official, officialVerbs))
	specs, byWords = index(table)
)

func withRole(role Role, rows []spec) []spec {
	return lo.Map(rows, func(s spec, _ int) spec {
		s.role = role
		return s
	})
}

func index(table []spec) (map[Verb]*spec, map[string]Verb) {
	specs := map[Verb]*spec{
		Chat:   {},
		Order:  {verb: Order, role: Player, args: anyWords, traits: Filing | NeedsNoPast},
		Record: {verb: Record, role: Player, args: anyWords, traits: NeedsNoPast},

		Unclear:       {verb: Unclear, traits: NeedsNoPast},
		UnclearChange: {verb: UnclearChange, role: Player, traits: Filing | NeedsNoPast},
	}
	byWords := map[string]Verb{}
	for i, s := range table {
		specs[s.verb], byWords[string(s.verb)] = &table[i], s.verb
		for _, word := range s.synonyms {
			byWords[word] = s.verb
		}
	}
	return specs, byWords
}

// Verbs lists the verbs that can be typed, in the sequence in which HELP does.
func Verbs() []Verb { return lo.Map(table, func(s spec, _ int) Verb { return s.verb }) }

// Lookup finds a verb by its word or a synonym, in capitals.
func Lookup(word string) (Verb, bool) {
	v, ok := byWords[word]
	return v, ok
}

func (v Verb) spec() *spec { return specs[v] }

// Is reports whether the verb has any of the traits.
func (v Verb) Is(traits Trait) bool { return v.spec().traits&traits != 0 }

// Role says who may use the verb.
func (v Verb) Role() Role { return v.spec().role }

// Synonyms lists the other words for the verb.
func (v Verb) Synonyms() []string { return v.spec().synonyms }

// Usage shows how the verb is written: "CANCEL 12.3".
func (v Verb) Usage() string { return v.spec().usage }

// Help says what the verb does, as a clause that follows "It".
func (v Verb) Help() string { return v.spec().help }
