// Package completion completes a command line in bash, zsh and fish. Each
// shell's script is a few lines that ask the program itself, so an installed
// script stays true when the program is upgraded.
package completion

import (
	"embed"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// Command is the hidden command by which the scripts ask. Its arguments are the
// words after the program's name, and the last is the one to complete.
const Command = "__complete"

// filesLine tells a script to leave the word to the shell's own file names.
const filesLine = ":files"

//go:embed scripts
var scripts embed.FS

// Script returns what bash, zsh or fish is to load.
func Script(shell string) ([]byte, error) { return scripts.ReadFile("scripts/umpire." + shell) }

// Values says what an argument or a flag can be, and whether it can be a path.
// It is given the flags that have been typed, by name.
type Values func(of *kong.Value, flags map[string]string) (names []string, path bool)

// Answer writes the words that could stand in the last place, one a line, each
// with a tab and its description if it has one.
func Answer(w io.Writer, app *kong.Node, words []string, values Values) {
	if len(words) == 0 {
		words = []string{""}
	}
	last := words[len(words)-1]
	l := read(app, words[:len(words)-1])
	// Bash makes three words of --flag=value, and the other shells one.
	if l.pending != nil && last == "=" {
		last = ""
	}
	joined := ""
	if name, value, ok := strings.Cut(last, "="); ok && l.flag(name) != nil {
		l.pending, joined, last = l.flag(name).Value, name+"=", value
	}

	offers, path := l.offers(last, values)
	offers = slices.DeleteFunc(offers, func(offer string) bool { return !strings.HasPrefix(offer, last) })
	for _, offer := range offers {
		fmt.Fprintln(w, joined+offer)
	}
	if path && len(offers) == 0 {
		fmt.Fprintln(w, filesLine)
	}
}

// line is what the finished words of a command line come to.
type line struct {
	command   *kong.Node
	arguments int
	flags     map[string]string
	// pending is a flag that waits for its value.
	pending *kong.Value
}

func read(app *kong.Node, words []string) *line {
	l := &line{command: app, flags: map[string]string{}}
	for _, word := range words {
		name, value, joined := strings.Cut(word, "=")
		flag := l.flag(name)
		child := slices.IndexFunc(l.command.Children, func(n *kong.Node) bool { return n.Name == word })
		switch {
		case word == "=" || word == "help" && l.command == app:
		case l.pending != nil:
			l.flags[l.pending.Name], l.pending = word, nil
		case flag != nil && (joined || flag.IsBool()):
			l.flags[flag.Name] = value
		case flag != nil:
			l.pending = flag.Value
		case child >= 0:
			l.command = l.command.Children[child]
		default:
			l.arguments++
		}
	}
	return l
}

func (l *line) allFlags() []*kong.Flag { return slices.Concat(l.command.AllFlags(true)...) }

func (l *line) flag(word string) *kong.Flag {
	for _, flag := range l.allFlags() {
		if word == "--"+flag.Name {
			return flag
		}
	}
	return nil
}

func (l *line) offers(last string, values Values) (offers []string, path bool) {
	of := l.pending
	if of == nil && !strings.HasPrefix(last, "-") && l.arguments < len(l.command.Positional) {
		of = l.command.Positional[l.arguments]
	}
	switch {
	case of != nil && of.Enum != "":
		return of.EnumSlice(), false
	case of != nil:
		return values(of, l.flags)
	case len(l.command.Children) > 0 && !strings.HasPrefix(last, "-"):
		for _, child := range l.command.Children {
			if !child.Hidden && l.arguments == 0 {
				offers = append(offers, child.Name+"\t"+child.Help)
			}
		}
	default:
		for _, flag := range l.allFlags() {
			if _, given := l.flags[flag.Name]; !given || flag.IsCumulative() {
				offers = append(offers, "--"+flag.Name+"\t"+flag.Help)
			}
		}
	}
	return offers, false
}
