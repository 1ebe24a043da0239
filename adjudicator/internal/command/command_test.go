package command

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestTheManualHasEveryCommand(t *testing.T) {
	var manual []byte
	for _, page := range []string{"playing", "gamemaster", "trust", "teams"} {
		text, err := os.ReadFile("../../../docs/play/" + page + ".md")
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, text...)
	}
	for _, v := range Verbs() {
		if !strings.Contains(string(manual), "`"+string(v)) && !strings.Contains(string(manual), "\n"+string(v)) {
			t.Errorf("%s is not in the manual", v)
		}
	}
}

func TestALineOutsideAGameIsACommandATypoOrChat(t *testing.T) {
	for _, c := range []struct {
		line    string
		verb    Verb
		args    string
		refused bool
	}{
		{line: "done", verb: Done},
		{line: "End turn, thanks", verb: Done},
		{line: "SET WAIT # for my ally", verb: Wait},
		{line: "roll back to phase 3", verb: Rollback, args: "to phase 3"},
		{line: "DONE for tonight", verb: Done, args: "for tonight", refused: true},
		{line: "DOEN", verb: Done, refused: true},
		{line: "chek", verb: Check, refused: true},
		{line: "Done for tonight"},
		{line: "Done?"},
		{line: "As ever"},
		{line: "Game History"},
		{line: "GAME history", verb: Game, args: "history"},
		{line: "Chuck"},
	} {
		got := NewClassifier(Sender{}).Read([]Line{{Text: c.line}})[0]
		if got.Verb != c.verb || got.Verb != Chat && got.Args != c.args || (got.Refusal != nil) != c.refused {
			t.Errorf("%q is read as %+v", c.line, got)
		}
	}
}

func TestPressIsNotReadAsCommandsAndCanBeWrittenBack(t *testing.T) {
	mail := []Line{{Text: "PRESS TO japan"}, {Text: "RESIGN"}, {Text: "END PRESS"}, {Text: "DONE"}, {Text: "END"}, {Text: "CONCEDE"}}
	commands := Scan(mail)
	if len(commands) != 2 || commands[1].Verb != Done || !slices.Equal(commands[0].Message, mail[1:2]) {
		t.Fatalf("the commands are %+v", commands)
	}
	if again := Scan(commands[0].Lines()); !reflect.DeepEqual(again, commands[:1]) {
		t.Errorf("written back, the press is %+v", again)
	}
}
