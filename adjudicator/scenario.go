package adjudicator

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/view"
)

// Scenario is a game that can be played: its map, set-up, tables and rules.
type Scenario struct {
	files []yamlfile.File
	rules rules.Scenario
	seats *syntax.Names[rules.Seat]
}

func checkHeader(first yamlfile.File, header yamlfile.Header) error {
	if header.Format.Value != scenarioFormat {
		return first.Errorf(header.Format.Line, `this Umpire reads scenarios that say "format: %d"`, scenarioFormat)
	}
	if _, known := families[header.Family.Value]; !known {
		return first.Errorf(header.Family.Line, "the family must be %s, not %q",
			prose.Or(slices.Sorted(maps.Keys(families))), header.Family.Value)
	}
	return nil
}

// wrongKeys lists the keys of a scenario's own file that its family lacks or
// cannot read. It leaves alone a file of another format or an unknown family.
// One that names no family is held to the family that it fits best, since the
// mistyped key may be "family" itself.
func wrongKeys(first yamlfile.File, header yamlfile.Header) error {
	if header.Format.Line > 0 && header.Format.Value != scenarioFormat {
		return nil
	}
	var fewest error
	for _, name := range slices.Sorted(maps.Keys(families)) {
		if header.Family.Line > 0 && header.Family.Value != name {
			continue
		}
		wrong := families[name].checkKeys(first)
		if line := header.Include.Line; line > 0 && !families[name].includes {
			wrong = errors.Join(first.Errorf(line, `unknown key "include": only a hex scenario can include another`), wrong)
		}
		if wrong == nil {
			return nil
		}
		if fewest == nil || strings.Count(wrong.Error(), "\n") < strings.Count(fewest.Error(), "\n") {
			fewest = wrong
		}
	}
	if fewest == nil {
		return nil
	}
	return errors.Join(fewest, checkHeader(first, header))
}

func newScenario(header yamlfile.Header, files []yamlfile.File) (*Scenario, error) {
	if err := checkHeader(files[0], header); err != nil {
		return nil, err
	}
	loaded, err := families[header.Family.Value].load(files)
	if err != nil {
		return nil, err
	}
	s := &Scenario{files: files, rules: loaded, seats: syntax.NewNames[rules.Seat]("seat")}
	for _, seat := range loaded.Info().Seats {
		s.seats.Add(seat.Seat, string(seat.Seat), seat.Title)
	}
	// Aliases come last, so that none takes another seat's own name.
	for _, seat := range loaded.Info().Seats {
		s.seats.Add(seat.Seat, string(seat.Seat), seat.Aliases...)
	}
	return s, nil
}

// findSeat is Names.Find with the choices added to a refusal.
func (s *Scenario) findSeat(typed string) (rules.Seat, error) {
	id, err := s.seats.Find(typed)
	if err != nil {
		return "", rules.Refuse("", "%v The seats are %s.", err, prose.And(s.seatNames()))
	}
	return id, nil
}

func (s *Scenario) seatNames() []string {
	var names []string
	for _, seat := range s.rules.Info().Seats {
		names = append(names, string(seat.Seat))
	}
	return names
}

// Files returns the scenario's text by file name. The first file is named after
// the scenario, as it must be where it is installed.
func (s *Scenario) Files() map[string]string {
	files := map[string]string{s.rules.Info().Name + ".yaml": s.files[0].Text}
	for _, f := range s.files[1:] {
		files[f.Name] = f.Text
	}
	return files
}

// Describe introduces the scenario.
func (s *Scenario) Describe() view.Scenario {
	sheet := s.rules.Info()
	counts := map[string]int{"players": len(sheet.Seats)}
	maps.Copy(counts, sheet.Counts)
	var sizes, briefings []string
	for _, what := range slices.Sorted(maps.Keys(counts)) {
		sizes = append(sizes, fmt.Sprintf("%s %d", what, counts[what]))
	}
	for _, seat := range sheet.Seats {
		briefings = append(briefings, fmt.Sprintf("%s: %s", seat.Seat, seat.Briefing))
	}
	sections := []view.Section{
		compose.Section("", compose.Text("%s", sheet.Summary), compose.Text("Size: %s.", prose.And(sizes))),
		compose.Section("Seats", compose.List(briefings...)),
		optionsSection(sheet, sheet.Defaults()),
	}
	position, brief := s.rules.Open(), rules.SeatContext{Options: sheet.Defaults()}
	sections = append(append(sections, compose.Section("", view.Block{Map: rules.Map(position, brief)})), position.Describe(brief)...)
	return view.Scenario{
		Name: sheet.Name, Title: sheet.Title, Summary: sheet.Summary, Seats: s.seatNames(), Counts: counts, TurnCalled: sheet.TurnCalled(),
		Report: view.Report{Subject: sheet.Title, Sections: compose.NonEmpty(append(sections, sheet.Tables...))},
	}
}

func optionsSection(sheet *rules.ScenarioInfo, values rules.Options) view.Section {
	var items []string
	for _, o := range sheet.Options {
		items = append(items, fmt.Sprintf("%s is %s (%s). %s", o.Name, values[o.Name], o.Choices(), o.Help))
	}
	return compose.Section("Options", compose.List(items...))
}
