package naming

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"
)

// Power is what a power is called. Its seat is always TripleA's name for it.
type Power struct {
	Seat, Title string
	// InSentence is empty if the title will do.
	InSentence string
	Aliases    []string
}

// DisplayName is what a sentence calls it.
func (n Power) DisplayName() string { return cmp.Or(n.InSentence, n.Title) }

// countries turns TripleA's plural names, such as "Germans", into singular ones
// for the sentences of a report.
var countries = map[string]Power{
	"americans":     {Title: "USA", InSentence: "the USA", Aliases: []string{"US", "America", "United States"}},
	"british":       {Title: "Britain", Aliases: []string{"UK", "United Kingdom", "UK Europe"}},
	"chinese":       {Title: "China"},
	"dutch":         {Title: "Netherlands", InSentence: "the Netherlands"},
	"mongolians":    {Title: "Mongolia"},
	"neutralallies": {Title: "Pro-Allied neutrals", InSentence: "the pro-Allied neutrals"},
	"neutralaxis":   {Title: "Pro-Axis neutrals", InSentence: "the pro-Axis neutrals"},
	"neutraltrue":   {Title: "True neutrals", InSentence: "the true neutrals", Aliases: []string{"strict neutrals"}},
	"french":        {Title: "France"},
	"germans":       {Title: "Germany"},
	"italians":      {Title: "Italy"},
	"japanese":      {Title: "Japan"},
	"russians":      {Title: "Russia", Aliases: []string{"USSR", "Soviets", "Soviet Union"}},
}

// Powers gives no power a name that could mean another. Orders ignore the spaces in a
// power's name, so one that differs from an earlier in nothing else gets a number.
func Powers(names []string) []Power {
	taken := func(name string) bool {
		return slices.ContainsFunc(names, func(other string) bool { return Folded(other) == Folded(name) })
	}
	return lo.Map(names, func(name string, i int) Power {
		p, known := countries[Folded(name)]
		if !known || taken(p.Title) {
			p = Power{Title: strings.ReplaceAll(name, "_", " ")}
		}
		if meansNoOwner(Folded(p.Title)) {
			p.Title = "Armed neutrals"
		}
		alike := lo.CountBy(names[:i], func(other string) bool { return Folded(other) == Folded(name) })
		if alike > 0 {
			p = Power{Title: fmt.Sprintf("%s %d", p.Title, alike+1)}
		}
		p.Aliases = slices.DeleteFunc(slices.Clone(p.Aliases), taken)
		if p.Seat = Slug(name); alike > 0 || Folded(p.Seat) != Folded(name) || p.Seat[0] < 'a' || meansNoOwner(p.Seat) {
			p.Seat = fmt.Sprintf("power-%d", i+1)
		}
		return p
	})
}

func meansNoOwner(word string) bool { return word == "neutral" || word == "neutrals" }
