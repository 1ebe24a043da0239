package area

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

// loader builds a scenario. It notes each problem and carries on, so that a
// gamemaster learns of them all at once.
type loader struct {
	*scenario
	errors yamlfile.Errors
	// key is the top-level key being read.
	key      string
	keyLines func() map[string]int
}

// readFiles decodes a scenario's own file and its map.
func readFiles(files []yamlfile.File) (*schema.Scenario, *atlas.Atlas, error) {
	f := &schema.Scenario{Profile: battle.Edition1942()}
	if len(files) < 2 {
		return nil, nil, cmp.Or(files[0].Decode(f), files[0].Errorf(0, `the key "map" must name the map's file`))
	}
	// Reading YAML is most of the work, so the two files are read side by side.
	decoded := make(chan error, 1)
	go func() { decoded <- files[0].Decode(f) }()
	chart, err := atlas.Load(files[1])
	return f, chart, cmp.Or(<-decoded, err)
}

// build makes the scenario that a file describes, less its modules. The scenario
// is fit for use unless the loader has failed.
func build(source yamlfile.File, f *schema.Scenario, chart *atlas.Atlas) *loader {
	l := &loader{
		scenario: &scenario{board: newBoard(chart), profile: f.Profile, currency: cmp.Or(f.Currency, "IPC")},
		errors:   yamlfile.Errors{File: source}, keyLines: sync.OnceValue(source.KeyLines),
	}
	// Each step rests on those before it.
	for _, step := range []func(*schema.Scenario){l.survey, l.loadUnits, l.loadPowers, l.loadSetUp, l.loadVictory} {
		if step(f); l.Failed() {
			break
		}
	}
	return l
}

// Under names the top-level key that is read next. A mistake with no line of its
// own, such as a key that was left out, is put down to that key's line.
func (l *loader) Under(key string) { l.key = key }

// Mistakes counts those found so far. Compare it before and after a look-up, so
// as not to report what only follows from a wrong name.
func (l *loader) Mistakes() int { return l.errors.Len() }

// Failed reports whether there is any mistake. If so, what the look-ups have
// returned is not to be built on.
func (l *loader) Failed() bool { return l.errors.Len() > 0 }

// Err lists the mistakes, or is nil.
func (l *loader) Err() error { return l.errors.Err() }

// require notes a problem unless the condition holds, and returns the condition.
func (l *loader) require(holds bool, line int, format string, args ...any) bool {
	if !holds {
		if line == 0 {
			line = l.keyLines()[l.key]
		}
		l.errors.Addf(line, format, args...)
	}
	return holds
}

func (l *loader) bounded(n schema.Number, what string, least int) int {
	l.require(least <= n.Value && n.Value <= mostOfAnything, n.Line, "%s must be from %d to %d", what, least, mostOfAnything)
	return n.Value
}

// zone returns zone 0 for a name that is wrong, having noted that.
func (l *loader) zone(name schema.Text) zone {
	z, ok := l.zones[name.Value]
	if !ok {
		z, ok = l.atlas.Exact(name.Value)
	}
	if !ok {
		near, err := l.atlas.Find(name.Value)
		if err == nil {
			err = errors.New("Write it in full: " + l.name(near) + ".")
		}
		l.require(false, name.Line, "the map has no zone %q. %v", name.Value, err)
		return 0
	}
	return z
}

func (l *loader) zoneOf(name schema.Text, atSea bool) zone {
	before := l.Mistakes()
	z := l.zone(name)
	wanted := "territory"
	if atSea {
		wanted = "sea zone"
	}
	l.require(l.Mistakes() > before || l.atSea(z) == atSea, name.Line, "%s must be a %s", name.Value, wanted)
	return z
}

func (l *loader) land(name schema.Text) zone  { return l.zoneOf(name, false) }
func (l *loader) water(name schema.Text) zone { return l.zoneOf(name, true) }

func (l *loader) power(seat schema.Text) *power {
	pw := l.seated(rules.Seat(seat.Value))
	l.require(pw != nil, seat.Line, "there is no power with the seat %q: write %s", seat.Value,
		prose.Or(lo.Map(l.powers, func(pw *power, _ int) string { return string(pw.seat) })))
	return cmp.Or(pw, l.powers[0])
}

// kind returns the first for a name that is wrong, having noted that.
func (l *loader) kind(name schema.Text) *kind {
	t, ok := l.arsenal.Exact(name.Value)
	if !l.require(ok, name.Line, "there is no unit type %q", name.Value) {
		return l.kinds[0]
	}
	return l.kindOf(t)
}

func (l *loader) survey(f *schema.Scenario) {
	l.require(f.Name.Value != "" && f.Title != "", f.Name.Line, "the scenario needs a name and a title")
	l.Under("profile")
	err := f.Profile.Check()
	l.require(err == nil, 0, "profile: %v", err)
	l.profile.Technology = l.profile.Technology || slices.ContainsFunc(f.Powers, func(w schema.Power) bool { return len(w.Technologies) > 0 })
	for _, name := range f.Impassable {
		l.sites[l.zone(name)].impassable = true
	}
	l.compounds = l.compoundNames()
}

func (l *loader) loadUnits(f *schema.Scenario) {
	l.Under("units")
	l.require(len(f.Units) > 0, 0, "the scenario has no units")
	l.types = lo.Map(f.Units, func(u schema.Unit, _ int) battle.Type {
		if u.Short.Value != "" {
			u.Aliases = append(u.Aliases, u.Short.Value)
		}
		return u.Type
	})
	for i := range l.types {
		t, short := &l.types[i], f.Units[i].Short
		err := t.Check()
		l.require(err == nil, short.Line, "%v", err)
		t.Plural = t.Noun(2)
		k := &kind{Type: t, id: i, short: cmp.Or(short.Value, t.Name)}
		k.blocks = t.Domain == battle.Sea && (!t.Submarine || l.profile.SubmarinesBlock) && (!t.IsTransport() || l.profile.TransportsBlock)
		l.kinds = append(l.kinds, k)
	}
	var err error
	l.arsenal, err = battle.NewTypeIndex(l.types)
	l.require(err == nil, 0, "%v", err)
}

// Zones looks up each of a list of names.
func (l *loader) Zones(names []schema.Text) []zone { return lookUpEach(names, l.zone) }

// Territories looks up each of a list of names, which must be on land.
func (l *loader) Territories(names []schema.Text) []zone { return lookUpEach(names, l.land) }

// SeaZones looks up each of a list of names, which must be at sea.
func (l *loader) SeaZones(names []schema.Text) []zone { return lookUpEach(names, l.water) }

// Powers looks up each of a list of seats.
func (l *loader) Powers(seats []schema.Text) []*power { return lookUpEach(seats, l.power) }

func lookUpEach[T any](names []schema.Text, lookUp func(schema.Text) T) (found []T) {
	for _, name := range names {
		found = append(found, lookUp(name))
	}
	return found
}
