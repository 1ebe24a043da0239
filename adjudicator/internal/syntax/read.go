package syntax

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/rules"
)

var (
	spacedDash = regexp.MustCompile(`[\s\p{Zs}](--?|[–—])[\s\p{Zs}]`)
	separators = strings.NewReplacer("/", Comma, "+", Comma)
	links      = strings.NewReplacer("/", Comma, "+", Comma, " - ", " to ")
)

// Read calls read with a line, and settles the marks that have two meanings:
//
//	a dash between spaces     nothing: "Somme - East", "BUY - 3 tanks"    "to": "Poland - Ukraine"
//	a slash                   part of a name: "I/KG 40"                   a comma: "Hood/Repulse"
//	a plus before a number    a sign: "+5"                                a comma: "Hood+5 convoy"
//
// It tries the line as typed, for which [Split] takes the first meanings. If read
// refuses that, it tries the line rewritten with the second. It returns the
// first success, or else the refusal of the line as typed. A line in which
// read finds no verb ([rules.ErrNoOrder]) is not tried again.
//
// read may be called several times, so it must have no side effects.
func Read[T any](line string, read func(line string) (T, error)) (T, error) {
	return readFrom(line, line, read)
}

// ReadLinked is [Read] for a family in which the second meanings are the usual
// ones, as where routes are written "0405 - 0406". It tries [Link] of the line
// first, and it is that spelling's refusal or [rules.ErrNoOrder] that stands.
func ReadLinked[T any](line string, read func(line string) (T, error)) (T, error) {
	return readFrom(Link(line), line, read)
}

// Link rewrites " - " as "to", and each slash and plus as a comma. A family that
// uses [ReadLinked] calls it where it splits a line without reading it, as when
// it checks that orders could spell a name.
func Link(line string) string { return links.Replace(line) }

func readFrom[T any](first, line string, read func(string) (T, error)) (T, error) {
	value, err := read(first)
	if err == nil || errors.Is(err, rules.ErrNoOrder) {
		return value, err
	}
	routed := spacedDash.ReplaceAllString(line, " to ")
	tried := []string{first}
	for _, spelling := range []string{line, separators.Replace(line), routed, separators.Replace(routed)} {
		if slices.Contains(tried, spelling) {
			continue
		}
		if other, err := read(spelling); err == nil {
			return other, nil
		}
		tried = append(tried, spelling)
	}
	return value, err
}
