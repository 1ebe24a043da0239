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
	l := parse(app, words[:len(words)-1])
	// Bash makes three words of --flag=value, and the other shells one.
	if l.pending != nil && last == "=" {
		last = ""
	}
	joined := ""
	if name, value, ok := strings.Cut(last, "="); ok && l.flag(name) != nil {
		l.pending, joined, last = l.flag(name).Value, name+"=", value
	}

	candidates, path := l.candidates(last, values)
	candidates = slices.DeleteFunc(candidates, func(candidate string) bool { return !strings.HasPrefix(candidate, last) })
	for _, candidate := range candidates {
		fmt.Fprintln(w, joined+candidate)
	}
	if path && len(candidates) == 0 {
		fmt.Fprintln(w, filesLine)
	}
}

// commandLine is the parse of the words before the one to complete.
type commandLine struct {
	command   *kong.Node
	arguments int
	flags     map[string]string
	// pending is a flag that waits for its value.
	pending *kong.Value
}

func parse(app *kong.Node, words []string) *commandLine {
	l := &commandLine{command: app, flags: map[string]string{}}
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

func (l *commandLine) allFlags() []*kong.Flag { return slices.Concat(l.command.AllFlags(true)...) }

func (l *commandLine) flag(word string) *kong.Flag {
	for _, flag := range l.allFlags() {
		if word == "--"+flag.Name {
			return flag
		}
	}
	return nil
}

func (l *commandLine) candidates(last string, values Values) (candidates []string, path bool) {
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
				candidates = append(candidates, child.Name+"\t"+child.Help)
			}
		}
	default:
		for _, flag := range l.allFlags() {
			if _, given := l.flags[flag.Name]; !given || flag.IsCumulative() {
				candidates = append(candidates, "--"+flag.Name+"\t"+flag.Help)
			}
		}
	}
	return candidates, false
}
