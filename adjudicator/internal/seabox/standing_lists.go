package seabox

import (
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/lists"
)

// These standing orders are lists, and not one choice of several.

// What surprise buys (SB-8).
const (
	buyAvoid       = "avoid"
	buyAvoidIfWeak = "avoid if outgunned"
	buyType        = "type"
	buyTarget      = "target"
	buyColumns     = "columns"
	buyDefence     = "defend"

	usualSpending = buyAvoidIfWeak + ", else " + buyColumns
	bestRound     = "best"
)

var purchases = map[string]string{
	"avoid": buyAvoid, "type": buyType, "round": buyType, "target": buyTarget, "targets": buyTarget,
	"columns": buyColumns, "column": buyColumns, "defend": buyDefence, "defence": buyDefence, "defense": buyDefence,
}

func readSpending(words []string) (string, bool) {
	const longest = 8
	if is(strings.Join(words, " "), "nothing", "none") {
		return "nothing", true
	}
	var list []string
	for _, word := range words {
		switch last := len(list) - 1; {
		case is(word, "pick", "a", "choose", "shift", "combat"):
		case word == "outgunned" && last >= 0 && list[last] == buyAvoid:
			list[last] = buyAvoidIfWeak
		case purchases[word] == "":
			return "", false
		default:
			list = append(list, purchases[word])
		}
	}
	var text strings.Builder
	for i, item := range list {
		if i > 0 {
			text.WriteString(lists.Either(strings.HasPrefix(list[i-1], buyAvoid), ", else ", ", then "))
		}
		text.WriteString(item)
	}
	return text.String(), len(list) > 0 && len(list) <= longest
}

// shoppingList parts what readSpending joined.
func shoppingList(answer string) []string {
	return strings.Split(strings.ReplaceAll(answer, ", else ", ", then "), ", then ")
}

func readRounds(words []string) (string, bool) {
	if slices.Equal(words, []string{bestRound}) {
		return bestRound, true
	}
	var list []string
	for _, word := range slices.DeleteFunc(words, func(w string) bool { return w == "naval" }) {
		word = lists.Either(is(word, "sub", "subs", "submarines"), string(submarineRound), word)
		if !slices.Contains(roundTypes, roundType(word)) || slices.Contains(list, word) {
			return "", false
		}
		list = append(list, word)
	}
	return strings.Join(list, ", "), list != nil
}

func readTargets(words []string) (string, bool) {
	if text := strings.Join(words, " "); is(text, "warships", "all", "weakest") {
		return text, true
	}
	var list []string
	for _, word := range words {
		box, err := strconv.Atoi(word)
		switch {
		case is(word, "box", "boxes"):
		case is(word, convoyWords...):
			list = append(list, targetName(convoyBox))
		case err != nil || box > topBox:
			return "", false
		default:
			list = append(list, targetName(box))
		}
	}
	inSequence := lists.Only(lists.Each([]int{convoyBox, 0, 1, 2, 3, 4}, targetName), func(name string) bool { return slices.Contains(list, name) })
	return strings.Join(inSequence, ", "), list != nil
}

func targetName(box int) string {
	return lists.Either(box == convoyBox, "convoys", "box "+strconv.Itoa(box))
}
