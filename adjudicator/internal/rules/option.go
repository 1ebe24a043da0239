package rules

import (
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/prose"
)

// Option is a rule that the gamemaster can set for a game.
type Option struct {
	Name, Default, Help string
	// Values lists the choices. Without any, it is a number from Min to Max.
	Values   []string
	Min, Max int
	// Unattended, if it is set, takes the place of the default once stand-ins start a game with no person in a seat.
	Unattended string
	// NotWithFog is set if it has no effect in a game with fog.
	NotWithFog bool
}

// Switch is an option that is "on" or "off".
func Switch(name, usual, help string) Option {
	return Option{Name: name, Default: usual, Values: []string{"on", "off"}, Help: help}
}

// Choices says in words what the option can be.
func (o Option) Choices() string {
	if len(o.Values) > 0 {
		return prose.Or(o.Values)
	}
	return "a number from " + strconv.Itoa(o.Min) + " to " + strconv.Itoa(o.Max)
}

// Read returns the value as it is stored, and whether the option allows it.
func (o Option) Read(value string) (string, bool) {
	if len(o.Values) > 0 {
		value = strings.ToLower(value)
		return value, slices.Contains(o.Values, value)
	}
	n, err := strconv.Atoi(value)
	return strconv.Itoa(n), err == nil && o.Min <= n && n <= o.Max
}

// Options holds a value for each of a scenario's options.
type Options map[string]string

// On reports whether a switch is on.
func (o Options) On(name string) bool { return o[name] == "on" }

// Int returns a number option, which Option.Read has vouched for.
func (o Options) Int(name string) int {
	n, _ := strconv.Atoi(o[name])
	return n
}

// Defaults returns every option at its default.
func (s *ScenarioInfo) Defaults() Options {
	options := make(Options, len(s.Options))
	for _, o := range s.Options {
		options[o.Name] = o.Default
	}
	return options
}
