package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

var (
	// An example ends where the shell takes over.
	exampleCall = regexp.MustCompile(`umpire ([^|>)]*)`)
	exampleWord = regexp.MustCompile(`"[^"]*"|\S+`)
)

func allCommands(n *kong.Node) []*kong.Node {
	all := []*kong.Node{n}
	for _, child := range n.Children {
		all = append(all, allCommands(child)...)
	}
	return all
}

func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	commands := allCommands(newParser().Model.Node)
	if len(examples) > len(commands) {
		t.Errorf("there are examples for %d commands, and only %d commands", len(examples), len(commands))
	}
	for _, command := range commands {
		name := command.FullPath()
		if len(examples[name]) == 0 {
			t.Errorf("%s has no example in help.go", name)
		}
		for _, e := range examples[name] {
			words := exampleWord.FindAllString(exampleCall.FindStringSubmatch(e.line)[1], -1)
			for i := range words {
				words[i] = strings.Trim(words[i], `"`)
			}
			if ctx, err := newParser().Parse(words); err != nil {
				t.Errorf("%s: %v", e.line, err)
			} else if !strings.HasPrefix(commandName(ctx), name) {
				t.Errorf("%s is no example of %s", e.line, name)
			}
		}
	}
}

func TestManualHasEveryCommandAndFlag(t *testing.T) {
	manual, err := os.ReadFile("../../docs/host/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range newParser().Model.Leaves(true) {
		row := regexp.MustCompile("(?m)^\\| `" + command.Path() + "[ `].*").Find(manual)
		if row == nil {
			t.Errorf("%s has no row", command.Path())
		}
		for _, flag := range command.Flags {
			shared := flag.Name == "data" || strings.HasPrefix(flag.Name, "log-") // those have paragraphs
			if !shared && !flag.Hidden && !strings.Contains(string(row), "--"+flag.Name) {
				t.Errorf("the row of %s lacks --%s", command.Path(), flag.Name)
			}
		}
	}
}
