package scenario

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

// format is the version of the scenario files that this Umpire reads.
const format = 1

// Family reads the scenarios of one rule family.
type Family struct {
	// Load gets the scenario's own file first, and then those that its header names.
	Load func([]yamlfile.File) (rules.Scenario, error)
	// CheckKeys lists the keys of a scenario's own file that the family does not know.
	CheckKeys func(yamlfile.File) error
	// Includes is set if a scenario can build on another with the key "include".
	Includes bool
}

// Families holds each family under the name that scenarios give as "family".
type Families map[string]Family

func (f Families) names() []string { return slices.Sorted(maps.Keys(f)) }

func (f Families) load(header yamlfile.Header, files []yamlfile.File) (*Scenario, error) {
	if err := f.checkHeader(files[0], header); err != nil {
		return nil, err
	}
	loaded, err := f[header.Family.Value].Load(files)
	if err != nil {
		return nil, err
	}
	return newScenario(files, loaded), nil
}

func (f Families) checkHeader(first yamlfile.File, header yamlfile.Header) error {
	if header.Format.Value != format {
		return first.Errorf(header.Format.Line, `this Umpire reads scenarios that say "format: %d"`, format)
	}
	if _, known := f[header.Family.Value]; !known {
		return first.Errorf(header.Family.Line, "the family must be %s, not %q", prose.Or(f.names()), header.Family.Value)
	}
	return nil
}

// wrongKeys lists the keys of a scenario's own file that its family lacks or
// cannot read. It leaves alone a file of another format or an unknown family.
// One that names no family is held to the family that it fits best, since the
// mistyped key may be "family" itself.
func (f Families) wrongKeys(first yamlfile.File, header yamlfile.Header) error {
	if header.Format.Line > 0 && header.Format.Value != format {
		return nil
	}
	var fewest error
	for _, name := range f.names() {
		if header.Family.Line > 0 && header.Family.Value != name {
			continue
		}
		wrong := f[name].CheckKeys(first)
		if line := header.Include.Line; line > 0 && !f[name].Includes {
			including := slices.DeleteFunc(f.names(), func(other string) bool { return !f[other].Includes })
			wrong = errors.Join(first.Errorf(line, `unknown key "include": only a %s scenario can include another`, prose.Or(including)), wrong)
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
	return errors.Join(fewest, f.checkHeader(first, header))
}
