package battle

import (
	"fmt"
	"iter"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// TypeIndex finds a scenario's unit types by what players call them: names,
// plurals, aliases, the customary short forms, and any unambiguous shortening.
// Its errors, but for NewTypeIndex's, are of type *rules.Refusal.
type TypeIndex struct {
	types []Type
	names *syntax.Names[*Type]
}

// synonyms lists words that players use for one another. A type that has one
// of them as its name gets the others, unless the scenario uses them otherwise.
var synonyms = [][]string{
	{"infantry", "inf"},
	{"artillery", "art", "arty", "rtl"},
	{"tank", "armour", "armor", "arm", "tnk"},
	{"fighter", "ftr", "fig"},
	{"bomber", "bmb", "bmr", "bom"},
	{"transport", "trn", "tpt", "tt", "tranny"},
	{"submarine", "sub", "ss", "u-boat"},
	{"destroyer", "dd", "des", "dst"},
	{"cruiser", "ca", "cru"},
	{"carrier", "aircraft carrier", "cv", "ac"},
	{"battleship", "bb"},
	{"aa gun", "anti-aircraft gun", "anti-aircraft", "aa", "aaa", "flak", "gun"},
	{"factory", "industrial complex", "ic"},
	{"freighter", "frt"},
	{"mech infantry", "mechanised infantry", "mechanized infantry", "mech inf", "mech", "mec"},
	{"tactical bomber", "tac bomber", "tactical", "tac"},
	{"airfield", "air base", "ab"},
	{"harbour", "harbor", "naval base", "nb"},
	{"factory minor", "minor factory", "minor ic", "minor industrial complex"},
	{"factory major", "major factory", "major ic", "major industrial complex"},
}

// NewTypeIndex indexes types. The *Type that it finds points into that slice.
// It fails if two types share a name or an alias.
func NewTypeIndex(types []Type) (*TypeIndex, error) {
	x := &TypeIndex{types: types, names: syntax.NewNames[*Type]("unit")}
	for i := range types {
		if t := &types[i]; !x.names.AddApart(t, t.Name, t.Name) || !lo.EveryBy(t.Aliases, func(alias string) bool { return x.names.AddApart(t, t.Name, alias) }) {
			return nil, fmt.Errorf("unit type %s: its name or one of its aliases already stands for another type", t.Name)
		}
	}
	for i := range types {
		t := &types[i]
		x.names.AddApart(t, t.Name, t.Noun(2))
		for _, alias := range t.Aliases {
			x.names.Add(t, t.Name, alias+"s")
		}
	}
	for _, words := range synonyms {
		for _, word := range words {
			if t, ok := x.names.Exact(word); ok {
				for _, other := range words {
					x.names.Add(t, t.Name, other, other+"s")
				}
				break
			}
		}
	}
	return x, nil
}

// Exact finds a type by a whole name, plural or short form.
func (x *TypeIndex) Exact(typed string) (*Type, bool) { return x.names.Exact(typed) }

// Spellings yields each type with each of its names.
func (x *TypeIndex) Spellings() iter.Seq2[*Type, string] { return x.names.Spellings() }

// Find also takes a shortened name, and suggests what a misspelt one may mean.
func (x *TypeIndex) Find(typed string) (*Type, error) {
	t, err := x.names.Find(typed)
	if err != nil && !strings.HasSuffix(err.Error(), "?") {
		names := make([]string, len(x.types))
		for i := range x.types {
			names[i] = x.types[i].Name
		}
		return nil, rules.Refuse("", "%v The units are %s.", err, prose.And(names))
	}
	return t, err
}
