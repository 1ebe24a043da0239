package ask

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Picks is an answer that the seat makes up from some items: "lose 2 infantry, 1 tank".
type Picks struct {
	// Verb is one word in small letters.
	Verb  string `json:"verb"`
	Items []Item `json:"items"`
	// Total is what the picks must add up to, counted in the Unit: "hit". With AtMost they
	// may fall short, but to pick nothing must be listed as a choice.
	Total  int    `json:"total"`
	Unit   string `json:"unit"`
	AtMost bool   `json:"at_most,omitempty"`
	// Limits bound how many can be picked of a kind, by Item.Kind.
	Limits map[string]int `json:"limits,omitempty"`
}

// Item is something that can be picked, up to Count times.
type Item struct {
	Name string `json:"name"`
	// Plural is empty for something with a name of its own, which is written once for each pick.
	Plural  string   `json:"plural,omitempty"`
	Aliases []string `json:"aliases,omitempty"`
	// Part is what one pick takes of it, if that is not the whole: "step".
	Part  string `json:"part,omitempty"`
	Count int    `json:"count"`
	// Price is what one counts toward the total, if more than 1. If it is Free, that is nothing.
	Price int  `json:"price,omitempty"`
	Free  bool `json:"free,omitempty"`
	// Kind is a plural: "aircraft".
	Kind string `json:"kind,omitempty"`
}

func (item Item) times(n int) string {
	if item.Part != "" {
		return prose.Count(n, item.Part) + " of " + item.Name
	}
	if item.Plural == "" {
		return strings.Join(lo.Times(n, func(int) string { return item.Name }), ", ")
	}
	return fmt.Sprint(n, " ", prose.Plural(n, item.Name, item.Plural))
}

// Picked counts what is picked, by Item.Name.
type Picked map[string]int

// Choice returns the choice that picks so many of each item.
func (p *Picks) Choice(picked Picked) Choice {
	parts := lo.FilterMap(p.Items, func(item Item, _ int) (string, bool) { return item.times(picked[item.Name]), picked[item.Name] > 0 })
	return Choice{Line: p.Verb + " " + cmp.Or(strings.Join(parts, ", "), nothing)}
}

// nothing follows the verb in the choice that picks no item.
const nothing = "nothing"

// declines reports whether some folded words are another way to say that choice.
func (p *Picks) declines(words syntax.Words) bool {
	v := p.Verb
	return p.AtMost && slices.Contains([]string{v + " none", v + " nobody", v + " 0", "no " + v, "dont " + v, "do not " + v}, words.String())
}

// Choices returns a choice for each of some picks, but for those that are repeats or past a
// short list. It returns the picks that are left too.
func (p *Picks) Choices(all []Picked) ([]Choice, []Picked) {
	const maxListed = 7
	listed := lo.Subset(lo.UniqBy(all, p.Choice), 0, maxListed)
	return lo.Map(listed, func(picked Picked, _ int) Choice { return p.Choice(picked) }), listed
}

// explain says what can be picked.
func (p *Picks) explain() string {
	items := lo.Map(p.Items, func(item Item, _ int) string {
		text := item.times(item.Count)
		if item.Plural == "" && item.Part == "" && item.Count > 1 {
			text = fmt.Sprintf("%s (up to %d times)", item.Name, item.Count)
		}
		if item.Price > 1 {
			text += fmt.Sprintf(" at %d%s", item.Price, lo.Ternary(item.Count > 1, " each", ""))
		}
		return text
	})
	return fmt.Sprintf("It must come to %s%s, from %s.", prose.Count(p.Total, p.Unit), lo.Ternary(p.AtMost, " at most", ""), prose.And(items))
}

// read takes the folded words after the verb.
func (p *Picks) read(words syntax.Words) (Picked, error) {
	names := syntax.NewNames[string]("choice")
	for _, item := range p.Items {
		names.Add(item.Name, item.Name)
	}
	for _, item := range p.Items {
		for _, alias := range lo.Compact(append([]string{item.Plural}, item.Aliases...)) {
			names.Add(item.Name, item.Name, alias)
		}
	}
	picked, uncounted := Picked{}, ""
	if p.AtMost && syntax.Is(words.Without("of", "them", "units").String(), "all", "everything", "everyone", "both") {
		picked = lo.SliceToMap(p.Items, func(item Item) (string, int) { return item.Name, item.Count })
		return picked, p.check(picked)
	}
	for pieces := 1; len(words) > 0; pieces++ {
		item, n, rest, ok := readPick(names, words)
		if !ok {
			return nil, rules.Refuse(ruleQuestion, "%s is not among what you can %s. %s", prose.Quote(words.String()), p.Verb, p.explain())
		}
		if words = rest.Trim(); n == 0 && pieces == 1 && len(words) == 0 {
			uncounted = item
		}
		picked[item] += max(n, 1)
	}
	if uncounted != "" && !p.AtMost { // "lose infantry" takes them all
		picked[uncounted] = p.Total
	}
	return picked, p.check(picked)
}

// countWords are the numbers that are written out in an answer.
var countWords = map[string]int{"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}

// readPick reads one item, with its count or 0. A name can begin with a number, as "11 Regt" does.
func readPick(names *syntax.Names[string], words syntax.Words) (item string, n int, rest syntax.Words, ok bool) {
	count, _ := strconv.Atoi(words[0])
	count = cmp.Or(count, countWords[words[0]])
	counted := words[1:].Trim("x", "step", "steps", "of", "from", "on", "my")
	exact := func(w syntax.Words) (string, bool) { return names.Exact(w.String()) }
	for _, find := range []func(syntax.Words) (string, bool){exact, func(w syntax.Words) (string, bool) { return names.Shortened(w) }} {
		for end := min(len(words), maxPlaceWords); end > 0; end-- {
			if item, ok := find(words[:end]); ok {
				return item, 0, words[end:], true
			}
		}
		for end := min(len(counted), maxPlaceWords); end > 0 && count > 0; end-- {
			if item, ok := find(counted[:end]); ok {
				return item, min(count, maxCount), counted[end:], true
			}
		}
	}
	return "", 0, nil, false
}

// maxCount keeps a sum of counts from overflowing.
const maxCount = 1_000_000

func (p *Picks) check(picked Picked) error {
	total, byKind := 0, map[string]int{}
	for _, item := range p.Items {
		if !item.Free {
			total += picked[item.Name] * max(item.Price, 1)
		}
		byKind[item.Kind] += picked[item.Name]
		if picked[item.Name] > item.Count {
			return rules.Refuse(ruleQuestion, "You can %s no more than %s. %s", p.Verb, item.times(item.Count), p.explain())
		}
		if limit, limited := p.Limits[item.Kind]; limited && byKind[item.Kind] > limit {
			return rules.Refuse(ruleQuestion, "No more than %d of them can be %s. %s", limit, item.Kind, p.explain())
		}
	}
	if len(picked) == 0 || total > p.Total || total < p.Total && !p.AtMost {
		return rules.Refuse(ruleQuestion, "That comes to %s. %s", prose.Count(total, p.Unit), p.explain())
	}
	return nil
}
