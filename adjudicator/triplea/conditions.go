package triplea

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/naming"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// maxNesting bounds how deep conditions may rest on others.
const maxNesting = 100

// truth is what can be told of terms before the game: many only test one of the map's properties.
type truth int

const (
	varies truth = iota
	always
	never
)

func truthOf(holds bool) truth { return lo.Ternary(holds, always, never) }

// conditions has the RulesAttachments that something has named.
type conditions struct {
	attachments map[string]*attachment
	known       map[*attachment]condition
	// list has those that vary, each after those that it rests on.
	list   []schema.Condition
	titles naming.Titles
	// open has those that are being read.
	open []*attachment
}

type condition struct {
	title string
	is    truth
}

func indexConditions(c *converter) {
	c.conditions = conditions{attachments: map[string]*attachment{}, known: map[*attachment]condition{}, titles: naming.Titles{}}
	for _, a := range slices.Backward(c.attachments) {
		if a.class == rulesClass {
			c.conditions.attachments[a.name] = a
		}
	}
	findSwitches(c)
}

func (c *converter) condition(line int, name string) condition {
	all := &c.conditions
	a := all.attachments[name]
	if known, ok := all.known[a]; ok {
		return known
	}
	switch {
	case a == nil:
		c.Fail(line, "there is no condition called %q", name)
		return condition{is: never}
	case slices.Contains(all.open, a) || len(all.open) == maxNesting:
		c.Fail(line, "the condition %q rests on itself, or on more than %d others in a row", name, maxNesting)
		return condition{is: never}
	}
	all.open, a.used = append(all.open, a), true
	a.All("objectiveValue") // its worth and its uses are no part of its truth
	a.All("uses")
	terms, is := readTerms(c, a, c.country(a.line, a.target))
	all.open = all.open[:len(all.open)-1]
	known := condition{is: is}
	if is == varies {
		known.title = all.add(a.name, terms)
	}
	all.known[a] = known
	return known
}

func (all *conditions) add(name string, terms schema.Terms) (title string) {
	title = all.titles.Of(name)
	all.list = append(all.list, schema.Condition{Name: yamlwrite.Value(title), Terms: terms})
	return title
}

// need adds a condition, and returns the need that it be met.
func (all *conditions) need(name string, terms schema.Terms) schema.Need {
	return schema.Need{Conditions: yamlwrite.Values([]string{all.add(name, terms)})}
}

// usedBy leaves out the conditions that only terms with a known result have named.
func (all *conditions) usedBy(s *schema.Scenario) []schema.Condition {
	used := map[string]bool{}
	mark := func(terms schema.Terms) {
		for _, n := range terms.Needs {
			for _, name := range n.Conditions {
				used[name.Value] = true
			}
		}
	}
	for _, p := range s.Economies() {
		for _, o := range p.Objectives {
			mark(o.Terms)
		}
	}
	for _, a := range lo.FromPtr(s.Politics).Actions {
		mark(a.Terms)
	}
	for _, g := range s.Triggers {
		mark(g.Terms)
	}
	for _, cond := range slices.Backward(all.list) {
		if used[cond.Name.Value] {
			mark(cond.Terms)
		}
	}
	return lo.Filter(all.list, func(cond schema.Condition, _ int) bool { return used[cond.Name.Value] })
}

// clauses collects the needs of one attachment, all of which must be met.
type clauses struct {
	needs []schema.Need
	// failed is set by one that never is met, and unsupported by one that cannot be told.
	failed, unsupported bool
}

func (cl *clauses) add(need schema.Need, is truth) {
	if cl.failed = cl.failed || is == never; is == varies {
		cl.needs = append(cl.needs, need)
	}
}

func (cl *clauses) reject(a *attachment, entry *gamefile.Setting) {
	a.Reject(entry)
	cl.unsupported = true
}

// terms are never met if any part is unsupported, so that nothing happens which should not.
func (cl *clauses) terms(a *attachment) (schema.Terms, truth) {
	not := a.On("invert")
	switch {
	case cl.unsupported:
		return schema.Terms{}, never
	case cl.failed || len(cl.needs) == 0:
		return schema.Terms{}, truthOf(cl.failed == not)
	}
	return schema.Terms{Needs: cl.needs, Not: not}, varies
}

// readReferences reads the clause that names other conditions, and reports whether there is one.
func (cl *clauses) readReferences(c *converter, a *attachment) bool {
	var need schema.Need
	total, met := 0, 0
	for _, entry := range slices.Concat(a.All("conditions"), a.All("trigger")) {
		for name := range strings.SplitSeq(entry.Value, ":") {
			switch total++; c.condition(entry.Line, name).is {
			case always:
				met++
			case varies:
				need.Conditions = append(need.Conditions, yamlwrite.Value(c.condition(entry.Line, name).title))
			case never:
			}
		}
	}
	least, most := readConditionType(c, a, total)
	open := len(need.Conditions)
	if least, most = max(0, least-met), min(open, most-met); least < open {
		need.Count = yamlwrite.Value(least)
	}
	if most < open {
		need.Most = yamlwrite.Value(most)
	}
	switch {
	case total == 0:
	case least > most:
		cl.add(need, never)
	case least > 0 || most < open:
		cl.add(need, varies)
	}
	return total > 0
}

// readConditionType returns how many of the conditions must be met, at least and at most.
func readConditionType(c *converter, a *attachment, total int) (least, most int) {
	entry := a.Get("conditionType")
	switch {
	case entry == nil || strings.EqualFold(entry.Value, "AND"):
		return total, total
	case strings.EqualFold(entry.Value, "OR"):
		return 1, total
	case strings.EqualFold(entry.Value, "XOR"):
		return 1, 1
	}
	first, last, ranged := strings.Cut(entry.Value, "-")
	return c.Integer(entry.Line, entry.Name, first, 0, gamefile.MaxNumber), c.Integer(entry.Line, entry.Name, lo.Ternary(ranged, last, first), 0, gamefile.MaxNumber)
}

// cutCount reads the number with which a list may begin.
func cutCount(list string) (n int, rest string, found bool) {
	head, rest, _ := strings.Cut(list, ":")
	if n, err := strconv.Atoi(head); err == nil {
		return n, rest, true
	}
	return 0, list, false
}
