package seabox

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/kernel"
	"umpire/adjudicator/internal/lists"
)

const (
	comma       = ","
	longestLine = 2000 // bytes: bounds the work that one line can cause
)

var (
	token = regexp.MustCompile(`-*>|→|[,;&+]|[\pL\pN\pM]+(?:['’./-][\pL\pN\pM]+)*`)
	// glued finds "box3" and "13cp".
	glued = regexp.MustCompile(`(?i)\b(box)(\d)|(\d)x?(cp|conv)`)
)

func clipped(line string) string { return line[:min(len(line), longestLine)] }

// tokens parts a line into words. Whatever separates items becomes a comma.
func tokens(line string) []string {
	words := token.FindAllString(glued.ReplaceAllString(line, "$1$3 $2$4"), -1)
	for i, word := range words {
		if strings.HasSuffix(word, ">") || word == "→" {
			words[i] = "to"
		} else if is(word, ";", "&", "+", "and") {
			words[i] = comma
		}
	}
	return words
}

func is(word string, choices ...string) bool { return slices.Contains(choices, strings.ToLower(word)) }

// part is a clause of an order.
type part int

const (
	subject part = iota
	origin
	target
	means
	boxPart
	escortPart
	parts
)

var (
	keywords = map[string]part{
		"from": origin, "to": target, "into": target, "at": target, "in": target, "on": target, "onto": target, "for": target,
		"with": means, "using": means, "by": means, "box": boxPart,
		"escorted": escortPart, "escort": escortPart, "escorts": escortPart, "escorting": escortPart,
	}
	fillers     = []string{"the", "please", "as", "hms", "duty", "back", "patrol"}
	convoyWords = []string{"convoy", "convoys", "conv", "cp", "cps"}
)

func reserved(word string) bool {
	_, keyword := keywords[strings.ToLower(word)]
	return keyword || word == comma || is(word, fillers...) || is(word, convoyWords...)
}

// clauses is an order's words, sorted by the keyword before them. A clause is
// nil if its keyword is not there.
type clauses [parts][]string

func sortWords(words []string) (c clauses) {
	now := subject
	for _, word := range words {
		if next, ok := keywords[strings.ToLower(word)]; ok {
			now, word = next, comma
		}
		if !is(word, fillers...) {
			c[now] = append(c[now], word)
		}
	}
	return c
}

// items parts a clause at its commas.
func (c *clauses) items(which part) []string {
	list := lists.Each(strings.Split(strings.Join(c[which], " "), comma), strings.TrimSpace)
	return slices.DeleteFunc(list, func(item string) bool { return item == "" })
}

func (c *clauses) text(which part) string { return strings.Join(c.items(which), " ") }

// withoutConvoys drops "the convoys" from clauses in which they go without saying.
func (c *clauses) withoutConvoys(which ...part) {
	for _, p := range which {
		c[p] = slices.DeleteFunc(c[p], func(w string) bool { return is(w, convoyWords...) })
	}
}

// object is the place that a search or a raid is aimed at.
func (r reader) object(c *clauses) (*place, error) {
	c.withoutConvoys(subject, target)
	return r.placeNames.Find(strings.TrimSpace(c.text(subject) + " " + c.text(target)))
}

// placeFirst reads "Faroes Gap with Belfast" as "to Faroes Gap with Belfast".
func (r reader) placeFirst(c *clauses) {
	if c[means] == nil || c[target] != nil {
		return
	}
	turned := clauses{subject: slices.Clone(c[subject])}
	if _, err := r.object(&turned); err == nil {
		c[subject], c[target] = nil, turned[subject]
	}
}

// only refuses words in a clause that the verb has no use for.
func (c *clauses) only(used ...part) error {
	for which := range parts {
		if !slices.Contains(used, which) && (c.text(which) != "" || which == escortPart && c[which] != nil) {
			return kernel.Refuse("", "%s has no place in this order.", kernel.Quote(lists.Either(c.text(which) == "", "escort", c.text(which))))
		}
	}
	return nil
}

// convoyItem reads "13 convoy points". Its count is 0 if none is given.
func convoyItem(item string) (points int, ok bool) {
	words := slices.DeleteFunc(strings.Fields(item), func(w string) bool { return is(w, "point", "points", "x") })
	if len(words) == 0 || len(words) > 2 || !is(words[len(words)-1], convoyWords...) {
		return 0, false
	}
	points, err := strconv.Atoi(words[0])
	return lists.Either(err == nil && points <= mostStock, points, 0), true
}

// unitsIn finds the units of one item, which can be several whole names that
// lack their commas.
func (r reader) unitsIn(item string) ([]*unit, error) {
	u, err := r.side.unitNames.Find(item)
	if enemy, ok := r.side.enemy.unitNames.Exact(item); ok {
		u, err = enemy, nil // for force to refuse
	}
	if err == nil {
		return []*unit{u}, nil
	}
	const longestName = 5
	var found []*unit
	for words := strings.Fields(item); len(words) > 0; {
		n := min(len(words), longestName)
		for ; n > 0; n-- {
			if u, ok := r.unitNames.Exact(strings.Join(words[:n], " ")); ok {
				found = append(found, u)
				break
			}
		}
		if n == 0 {
			return nil, err
		}
		words = words[n:]
	}
	return found, lists.Either(found == nil, err, nil)
}

// force reads a list of a side's own units and convoy points.
func (r reader) force(items []string) (units []*unit, points int, err error) {
	for _, item := range items {
		if n, ok := convoyItem(item); ok {
			if points += n; n == 0 || points > mostStock {
				return nil, 0, kernel.Refuse("", "Say how many convoy points, as in \"5 convoy\".")
			}
			continue
		}
		found, err := r.unitsIn(item)
		if err != nil {
			return nil, 0, err
		}
		units = append(units, found...)
	}
	if u := lists.First(units, func(u *unit) bool { return u.side != r.side }); u != nil {
		return nil, 0, kernel.Refuse("", "%s belongs to %s.", u.name, u.side.name)
	}
	if points > 0 && !r.side.runsConvoys() {
		return nil, 0, kernel.Refuse("SB-12", "Only %s has convoys.", r.side.enemy.name)
	}
	if len(items) == 0 {
		return nil, 0, kernel.Refuse("", "The units are missing.")
	}
	return slices.Compact(lists.Rising(units, func(u *unit) int { return u.id })), points, nil
}

// place reads a clause that can be left out.
func (r reader) place(c *clauses, which part) (*place, error) {
	if c.text(which) == "" {
		return nil, nil
	}
	return r.placeNames.Find(c.text(which))
}
