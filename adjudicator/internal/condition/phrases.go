package condition

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/syntax"
)

// phrase is one way to word a test, in plain words. Its reader is given the pattern's
// groups, and sets the Quantity even where it refuses a name.
type phrase struct {
	pattern *regexp.Regexp
	read    reader
}

type reader func(v Vocabulary, parts []string) (Test, error)

func newPhrase(pattern string, read reader) phrase {
	return phrase{regexp.MustCompile("^" + pattern + "$"), read}
}

const (
	someone = `(i|we|my side|they|he|she|(?:the |my )?(?:enemy|opponent|defenders?|attackers?))`
	we      = `(?:i|we)(?: have)?`
	is      = `(?:is|are|was|gets|get|has)`
	left    = `(?: (?:is |are )?(left|remains?|remaining))?`
	inPlace = `(?: (?:in|at) (.+?))?`
)

var phrases = []phrase{
	newPhrase(`(?:(?:the|my|our) )?(?:win |winning )?(?:odds|chances?)(?: (?:of winning|to win|are|is|falls?|drops?|gets?|go|goes|to))* (.+)`, readOdds),
	newPhrase(`(?:it is |i have |we have )?(.*\d+ (?:percent|(?:to )?\d+)(?: or \w+)?)(?: odds| chance)?`, readOdds),
	newPhrase(`(?:after )?round (\w+)(?: is over| has ended| ends)?`, readRounds),
	newPhrase(`(?:after )?(\w+) rounds?(?: (?:have|has|are|is) (?:fought|passed|over))?`, readRounds),

	newPhrase(someone+`(?: have| has)? (?:lose|loses|lost) (?:my|our|their|his|her|the) last (.+)`, readLastLoss),
	newPhrase(someone+`(?: have| has)? (?:lose|loses|lost) (.+)`, readLosses),
	newPhrase(someone+` (?:(?:have|has)(?: got)?|am|are|is) (.+?)`+left+inPlace+left, readUnits),
	newPhrase(`(?:there (?:is|are) )?(.*?) ?\b(enemy|enemies|defending|defenders?)\b(.*?)(?: is| are)?`+left+inPlace+left, readEnemyUnits),
	newPhrase(`(?:there (?:is|are) )?(down to .+|.+ (?:left|remains?|remaining))`, readOwnUnits),

	newPhrase(someone+` (?:holds?|owns?|controls?) (.+)`, readHolder),
	newPhrase(`(.+) is (?:mine|ours|friendly)`, aboutPlace(Test{Least: HeldByUs})),
	newPhrase(`(.+) is (?:theirs|enemy held|in enemy hands)`, aboutPlace(Test{Least: HeldByNobody, Under: true})),
	newPhrase(`(.+?) (?:falls?|fell|has fallen|`+is+` (?:taken|captured|conquered))`, aboutPlace(falls)),
	newPhrase(we+` (?:take|taken|took|captured?|conquer|(?:win|won)(?: in| at)?) (.+)`, aboutPlace(falls)),
	newPhrase(`(?:the|my|our) attack (?:on|in|at) (.+) (?:succeeds?|works?|wins?)`, aboutPlace(falls)),
	newPhrase(`(?:the|my|our) attack (?:on|in|at) (.+) fails?`, aboutPlace(falls.negated())),
	newPhrase(`(.+?) (?:holds?|has held)(?: out)?`, aboutPlace(falls.negated())),
	newPhrase(`(.+) is (?:clear|empty|undefended)(?: of (?:the )?enem(?:y|ies))?`, aboutPlace(empty)),
	newPhrase(`(.+) `+is+` cleared`, aboutPlace(cleared)),
	newPhrase(we+` clear(?:ed)? (.+)`, aboutPlace(cleared)),

	newPhrase(`(.+?) (?:sinks?|`+is+` (?:sunk|eliminated|destroyed|lost|dead|killed|shot down))`, aboutUnit(Destroyed, false)),
	newPhrase(we+` (?:lose|lost|sink|sunk|destroy|destroyed|eliminate|eliminated) (.+)`, aboutUnit(Destroyed, false)),
	newPhrase(`(.+?) (?:survives?|has survived|is afloat|is alive)`, aboutUnit(Destroyed, true)),
	newPhrase(`(.+?) (?:`+is+` (?:damaged|reduced)|(?:loses?|has lost) a step)`, aboutUnit(Damaged, false)),
	newPhrase(`(.+?) (?:(?:is|are|lands?|has landed|arrives?|has arrived) (?:in|at|on)|reach|reaches|has reached|gets? to) (.+)`, readLocation),
}

var (
	falls   = Test{Least: HeldByUs, Result: true}
	empty   = Test{Measure: Measure{Quantity: Units, Enemy: true, Kind: AnyUnit}, Least: 1, Under: true}
	cleared = Test{Measure: empty.Measure, Least: 1, Under: true, Result: true}
)

// find looks a name up, with its article or without.
func (v Vocabulary) find(lookUp func(string) (string, error), typed string) (string, error) {
	if lookUp == nil {
		return "", errUnknown
	}
	name, err := lookUp(typed)
	if bare := syntax.Words(strings.Fields(typed)).Trim("my", "our").String(); err != nil && bare != typed {
		name, err = lookUp(bare)
	}
	if err != nil {
		return "", v.refuse("The condition is not understood. %v", err)
	}
	return name, nil
}

func (v Vocabulary) isEnemy(who string) (bool, error) {
	attacker := strings.Contains(who, "attack")
	if (attacker || strings.Contains(who, "defend")) && !v.Attacks {
		return false, v.refuse(`Either side could be meant by "%s". Write "I" or "the enemy".`, who)
	}
	return !attacker && !syntax.Is(who, "i", "we", "my side"), nil
}

func aboutPlace(t Test) reader {
	return func(v Vocabulary, parts []string) (_ Test, err error) {
		about := t
		if about.Place = parts[0]; v.Place == nil {
			return about, nil // for admit to refuse
		}
		about.Place, err = v.find(v.Place, parts[0])
		return about, err
	}
}

func readHolder(v Vocabulary, parts []string) (Test, error) {
	t := Test{Least: HeldByUs}
	enemy, whoErr := v.isEnemy(parts[0])
	if enemy {
		t = Test{Least: HeldByNobody, Under: true}
	}
	t, err := aboutPlace(t)(v, parts[1:])
	return t, cmp.Or(whoErr, err)
}

func aboutUnit(q Quantity, denied bool) reader {
	return func(v Vocabulary, parts []string) (Test, error) {
		name, err := v.find(v.Unit, parts[0])
		return Test{Measure: Measure{Quantity: q, Name: name}, Least: 1, Under: denied}, err
	}
}

func readLocation(v Vocabulary, parts []string) (Test, error) {
	t, err := aboutUnit(Located, false)(v, parts)
	if err != nil {
		return t, err
	}
	return aboutPlace(t)(v, parts[1:])
}

func readRounds(_ Vocabulary, parts []string) (Test, error) {
	n, ok := readNumber(parts[0])
	if !ok {
		return Test{}, errUnknown
	}
	return Test{Measure: Measure{Quantity: Rounds}, Least: n}, nil
}

var oddsFigure = regexp.MustCompile(`^(\d{1,3})(?: percent| (?:to )?(\d{1,2}))?$`)

func readOdds(v Vocabulary, parts []string) (Test, error) {
	how, rest := cutComparison(parts[0])
	figure := oddsFigure.FindStringSubmatch(rest)
	if figure == nil {
		return Test{}, errUnknown
	}
	n, _ := strconv.Atoi(figure[1])
	if figure[2] == "" {
		t := how.test(Measure{Quantity: Chance}, n)
		if how == unsaid {
			return t, v.refuse(`Say whether the odds are to be below %d%% or above.`, n)
		}
		return t, nil
	}
	defence, _ := strconv.Atoi(figure[2])
	if defence < 1 || defence > maxDefence {
		return Test{}, errUnknown
	}
	return cmp.Or(how, atLeast).test(Measure{Quantity: Column}, Ratio(n, defence)), nil
}

// count reads an amount and a kind of unit. A bare number is compared in the usual way.
func (v Vocabulary) count(q Quantity, who, text string, usual comparison) (Test, error) {
	how, n, noun := readAmount(text)
	enemy, whoErr := v.isEnemy(who)
	kind, err := v.findKind(noun)
	return cmp.Or(how, usual).test(Measure{Quantity: q, Enemy: enemy, Kind: kind}, n), cmp.Or(err, whoErr)
}

func (v Vocabulary) findKind(noun string) (Kind, error) {
	noun = syntax.Words(strings.Fields(noun)).Trim("of", "my", "our", "their", "unit", "units").String()
	switch {
	case noun == "":
		return AnyUnit, nil
	case v.Kind == nil:
		return AnyUnit, errUnknown
	}
	kind, err := v.Kind(noun)
	if err != nil {
		return kind, v.refuse("The condition is not understood. %v", err)
	}
	return kind, nil
}

func readLosses(v Vocabulary, parts []string) (Test, error) {
	return v.count(Losses, parts[0], parts[1], atLeast)
}

func readLastLoss(v Vocabulary, parts []string) (Test, error) {
	return v.count(Units, parts[0], "no "+parts[1], atMost)
}

// readUnits takes who, the count, "left", the place and "left" again. Units that are left
// only dwindle, so "2 left" is 2 or fewer, while "2 in Poland" is 2 or more.
func readUnits(v Vocabulary, parts []string) (Test, error) {
	usual := atLeast
	if parts[2]+parts[4] != "" || v.Scope == OfBattle {
		usual = atMost
	}
	t, err := v.count(Units, parts[0], parts[1], usual)
	if err != nil || parts[3] == "" {
		return t, err
	}
	return aboutPlace(t)(v, parts[3:])
}

func readEnemyUnits(v Vocabulary, parts []string) (Test, error) {
	if _, _, noun := readAmount(parts[0]); noun != "" || parts[3]+parts[4] == "" {
		return Test{}, errUnknown
	}
	return readUnits(v, append([]string{parts[1], parts[0] + " " + parts[2]}, parts[3:]...))
}

func readOwnUnits(v Vocabulary, parts []string) (Test, error) {
	counted := syntax.Words(strings.Fields(parts[0])).Trim("left", "remain", "remains", "remaining", "is", "are")
	return v.count(Units, "i", counted.String(), atMost)
}
