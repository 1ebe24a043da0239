package adjudicator

import (
	"slices"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
)

func TestTheBoardsTaskHasNoAdviceOnTyping(t *testing.T) {
	b := startBoardGame(t, library, "world-1942", 0)
	if task := b.board("", view.BoardRequest{}).Task; task != "Buy units and make your combat moves." {
		t.Errorf("the task is %q", task)
	}
}

func TestTheBoardDrawsAFlight(t *testing.T) {
	b := startBoardGame(t, library, "barbarossa", 0)
	selection := b.board("", view.BoardRequest{Place: "1125", Picked: map[string]int{"1 KG": 1}}).Selection
	target, _ := lo.Find(selection.Targets, func(t view.Target) bool { return t.Label == "Riga" })
	arrows := b.board("", view.BoardRequest{Draft: &target.Choices[0].Draft}).Map.Arrows
	if len(arrows) != 1 || arrows[0].Kind != "fly" || !slices.Equal(arrows[0].Path, []view.Point{selection.At, target.At}) {
		t.Errorf("%s is drawn as %v", target.Choices[0].Order, arrows)
	}
}
