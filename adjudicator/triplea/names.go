package triplea

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"
	"golang.org/x/text/unicode/norm"

	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/triplea/internal/gamefile"
)

// wordsOf splits a name at all but letters and digits, and drops its accents.
func wordsOf(name string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
	return strings.FieldsFunc(plain, isSeparator)
}

func isSeparator(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
}

// folded is a name as orders compare it: without case, accents or separators.
func folded(name string) string { return strings.Join(wordsOf(name), "") }

// spelling is all that orders heed in the name of a zone or a unit: its words, without case, accents or punctuation.
func spelling(name string) string { return strings.Join(syntax.FoldedWords(name), " ") }

// checkNamesDiffer refuses names that an order's reader takes for the same.
func checkNamesDiffer(f *gamefile.Findings, elements []*gamefile.Element) {
	seen := make(map[string]string, len(elements))
	for _, e := range elements {
		name := e.Get("name")
		key := spelling(name)
		if other, taken := seen[key]; taken && other != name {
			f.Fail(e.Line, "orders could not tell %q from %q; rename one of them", name, other)
		}
		seen[key] = name
	}
}

var notSlug = regexp.MustCompile(`[^a-z0-9]+`)

// slug makes one word, as a seat or a scenario needs. It may be empty.
func slug(name string) string {
	const maxBytes = 40
	text := notSlug.ReplaceAllString(strings.Join(wordsOf(name), "-"), "-")
	return strings.Trim(text[:min(len(text), maxBytes)], "-")
}

// powerNames is what a power is called. Its seat is always TripleA's name for it.
type powerNames struct {
	seat, title string
	// inSentence is empty if the title will do.
	inSentence string
	aliases    []string
}

func (n powerNames) displayName() string { return cmp.Or(n.inSentence, n.title) }

// countries turns TripleA's plural names, such as "Germans", into singular ones
// for the sentences of a report.
var countries = map[string]powerNames{
	"americans":     {title: "USA", inSentence: "the USA", aliases: []string{"US", "America", "United States"}},
	"british":       {title: "Britain", aliases: []string{"UK", "United Kingdom"}},
	"chinese":       {title: "China"},
	"dutch":         {title: "Netherlands", inSentence: "the Netherlands"},
	"mongolians":    {title: "Mongolia"},
	"neutralallies": {title: "Pro-Allied neutrals", inSentence: "the pro-Allied neutrals"},
	"neutralaxis":   {title: "Pro-Axis neutrals", inSentence: "the pro-Axis neutrals"},
	"neutraltrue":   {title: "True neutrals", inSentence: "the true neutrals", aliases: []string{"strict neutrals"}},
	"french":        {title: "France"},
	"germans":       {title: "Germany"},
	"italians":      {title: "Italy"},
	"japanese":      {title: "Japan"},
	"russians":      {title: "Russia", aliases: []string{"USSR", "Soviets", "Soviet Union"}},
}

// namePowers gives no power a name that could mean another. Orders ignore the spaces in a
// power's name, so one that differs from an earlier in nothing else gets a number.
func namePowers(powers []*player) {
	taken := func(name string) bool {
		return slices.ContainsFunc(powers, func(p *player) bool { return folded(p.name) == folded(name) })
	}
	for i, p := range powers {
		country, known := countries[folded(p.name)]
		if !known || taken(country.title) {
			country = powerNames{title: strings.ReplaceAll(p.name, "_", " ")}
		}
		if hasWord("neutral neutrals", folded(country.title)) { // the name of land that has no owner
			country.title = "Armed neutrals"
		}
		alike := lo.CountBy(powers[:i], func(other *player) bool { return folded(other.name) == folded(p.name) })
		if alike > 0 {
			country = powerNames{title: fmt.Sprintf("%s %d", country.title, alike+1)}
		}
		p.powerNames = country
		p.aliases = slices.DeleteFunc(slices.Clone(country.aliases), taken)
		if p.seat = slug(p.name); alike > 0 || folded(p.seat) != folded(p.name) || p.seat[0] < 'a' || hasWord("neutral neutrals", p.seat) {
			p.seat = fmt.Sprintf("power-%d", i+1)
		}
	}
}

// shortNames are those of the shipped scenarios. The reader of orders adds the
// other customary ones, such as "tank" for armour.
var shortNames = map[string]string{
	"infantry": "inf", "artillery": "art", "armour": "arm", "armor": "arm", "tank": "arm", "aagun": "aa", "factory": "ic",
	"fighter": "ftr", "bomber": "bmb", "transport": "trn", "submarine": "sub", "destroyer": "dd", "cruiser": "ca",
	"carrier": "cv", "battleship": "bb", "airfield": "ab", "harbour": "nb", "harbor": "nb", "mechinfantry": "mech", "tacticalbomber": "tac",
}

// orderWords would be misread as the short name of a unit.
const orderWords = "air all and buy fly for lay not off one put sea six ten the two via war"

var camelHump = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

var attachmentPrefix = regexp.MustCompile(`(?i)^(trigger|condition|objective|politicalAction)Attachment`)

// titles makes names for reports of those that a map gives its attachments, each different from the others.
type titles map[string]int

func (t titles) of(name string) string {
	plain := camelHump.ReplaceAllString(attachmentPrefix.ReplaceAllString(name, ""), "$1 $2")
	return t.unique(cmp.Or(strings.Join(strings.FieldsFunc(plain, isSeparator), " "), name))
}

func (t titles) unique(title string) string {
	key := folded(title)
	if t[key]++; t[key] == 1 {
		return title
	}
	return t.unique(fmt.Sprintf("%s (%d)", title, t[key]))
}

// nameUnits writes "mech_infantry" and "aaGun" as words, and finds each type a
// short name for the picture, where there is one that means nothing else.
func nameUnits(types []*unitType) {
	taken, alike := map[string]bool{}, lo.CountValuesBy(types, func(t *unitType) string { return folded(t.original) })
	for _, t := range types {
		alone := alike[folded(t.original)] == 1 // or else only its spaces tell it from another
		if t.Name = t.original; alone {
			t.Name = camelHump.ReplaceAllStringFunc(t.original, func(hump string) string {
				letters := []rune(hump)
				return string([]rune{letters[0], ' ', unicode.ToLower(letters[1])})
			})
		}
		t.Name = strings.Join(strings.FieldsFunc(t.Name, func(r rune) bool { return r != '-' && isSeparator(r) }), " ")
		if alone && folded(t.Name) == "aagun" {
			t.Name = "AA gun"
		}
		taken[folded(t.Name)] = true
	}
	for _, shorten := range []func(string) string{func(name string) string { return shortNames[folded(name)] }, abbreviation} {
		for _, t := range types {
			if short := shorten(t.Name); t.short == "" && short != "" && !taken[short] && !hasWord(orderWords, short) {
				t.short, taken[short] = short, true
			}
		}
	}
}

// abbreviation gives "minf" for "mech infantry", and nothing for "88 mm".
func abbreviation(name string) string {
	const stem = 3
	words := wordsOf(name)
	var letters []rune
	for i, word := range words {
		runes, keep := []rune(word), 1
		if i == len(words)-1 {
			keep = stem
		}
		letters = append(letters, runes[:min(len(runes), keep)]...)
	}
	if len(letters) < stem || slices.ContainsFunc(letters, unicode.IsDigit) {
		return ""
	}
	return string(letters)
}

// hasWord reports whether a word is in a list that is separated by spaces.
func hasWord(words, word string) bool { return slices.Contains(strings.Split(words, " "), word) }
