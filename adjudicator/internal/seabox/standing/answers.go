package standing

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

// significantWords drops the words that can be left out of an answer, or added to it.
func significantWords(text string) syntax.Words {
	return syntax.Words(syntax.FoldedWords(text)).Without("at", "sea", "first", "go", "with", "up", "to", "if", "when", "commit",
		"units", "unit", "or", "higher", "return", "the", "then", "else", "and", "otherwise", "in", "there", "are")
}

func readChoice(forms []string, words syntax.Words) (string, bool) {
	typedNumber, _ := lo.Find(words, func(word string) bool { return len(word) <= 2 && grammar.FirstNumber(word) > 0 })
	n := grammar.FirstNumber(typedNumber)
	for _, form := range forms {
		text := strings.Replace(form, "N", strconv.Itoa(n), 1)
		if slices.EqualFunc(significantWords(text), words, matches) && (text == form || n > 0) && (!strings.Contains(form, "box") || n <= state.TopBox) {
			return text, true
		}
	}
	return "", false
}

// matches lets a singular stand for a plural, and "base" or "port" for "home".
func matches(word, typed string) bool {
	if syntax.Is(typed, "base", "port") {
		typed = "home"
	}
	return word == typed || word == typed+"s" || word == typed+"es"
}

// What surprise points buy (SB-8), as an answer on [Surprise] lists it.
const (
	Avoid            = "avoid"
	AvoidIfOutgunned = "avoid if outgunned"
	ChooseType       = "type"
	PickTarget       = "target"
	OwnColumns       = "columns"
	EnemyColumns     = "defend"
)

var purchaseWords = map[string]string{
	"avoid": Avoid, "type": ChooseType, "round": ChooseType, "target": PickTarget, "targets": PickTarget,
	"columns": OwnColumns, "column": OwnColumns, "defend": EnemyColumns, "defence": EnemyColumns, "defense": EnemyColumns,
}

func readSpending(words syntax.Words) (string, bool) {
	const maxPurchases = 8
	if syntax.Is(words.String(), "nothing", "none") {
		return "nothing", true
	}
	var list []string
	for _, word := range words.Without("pick", "a", "choose", "shift", "combat") {
		switch last := len(list) - 1; {
		case word == "outgunned" && last >= 0 && list[last] == Avoid:
			list[last] = AvoidIfOutgunned
		case purchaseWords[word] == "":
			return "", false
		default:
			list = append(list, purchaseWords[word])
		}
	}
	var text strings.Builder
	for i, item := range list {
		switch {
		case i == 0:
		case strings.HasPrefix(list[i-1], Avoid):
			text.WriteString(", else ")
		default:
			text.WriteString(", then ")
		}
		text.WriteString(item)
	}
	return text.String(), len(list) > 0 && len(list) <= maxPurchases
}

// Purchases parts an answer on [Surprise] into what it buys, in sequence.
func Purchases(answer string) []string {
	return strings.Split(strings.ReplaceAll(answer, ", else ", ", then "), ", then ")
}

// An answer on [Round] is BestRound, or else lists types of round (SB-9).
const (
	BestRound      = "best"
	AirRound       = "air"
	SubmarineRound = "submarine"
	SurfaceRound   = "surface"
)

func readRounds(words syntax.Words) (string, bool) {
	if words.String() == BestRound {
		return BestRound, true
	}
	var list []string
	for _, word := range words.Without("naval") {
		if syntax.Is(word, "sub", "subs", "submarines") {
			word = SubmarineRound
		}
		if !syntax.Is(word, AirRound, SubmarineRound, SurfaceRound) || slices.Contains(list, word) {
			return "", false
		}
		list = append(list, word)
	}
	return strings.Join(list, ", "), len(list) > 0
}

func readTargets(words syntax.Words) (string, bool) {
	if text := words.String(); syntax.Is(text, "warships", "all", "weakest") {
		return text, true
	}
	var named [state.ConvoyBox + 1]bool
	for _, word := range words.Without("box", "boxes") {
		switch box, err := strconv.Atoi(word); {
		case grammar.IsConvoyWord(word):
			named[state.ConvoyBox] = true
		case err != nil || box > state.TopBox:
			return "", false
		default:
			named[box] = true
		}
	}
	var list []string
	for _, box := range []int{state.ConvoyBox, 0, 1, 2, 3, 4} {
		if named[box] {
			list = append(list, state.BoxName(box))
		}
	}
	return strings.Join(list, ", "), len(list) > 0
}
