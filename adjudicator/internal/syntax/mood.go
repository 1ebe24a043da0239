package syntax

import (
	"slices"
	"strings"
)

// Mood is how a line is meant. Only a Plain line can tell the judge to do something.
type Mood int

// The moods. A line that shows several has the first of them.
const (
	Plain Mood = iota
	// Negated is "Don't attack Poland".
	Negated
	// Asked is "Should I attack Poland?", with or without its question mark.
	Asked
	// Hedged is "Maybe attack Poland", and anything with a condition or a choice in it.
	Hedged
	// Past is "I attacked Poland".
	Past
)

// The words that show a mood, as FoldedWords gives them. A pair is run together.
var (
	negations = wordSet("no not nothing none nobody never nor neither cannot dont doesnt didnt wont wouldnt cant couldnt shant shouldnt mustnt " +
		"isnt arent wasnt werent havent hasnt aint avoid insteadof ratherthan")
	questionOpeners = wordSet("should shall can could would may is are am does did what whats why how where which who whether " +
		"doi dowe doyou willi willwe willyou willit havei haveyou whenis whendo whendoes whenwill")
	hedges = wordSet("maybe perhaps probably possibly might may could should would if unless or either think thinking thought " +
		"consider considering hope hopes hoping hopefully wish wonder wondering tempted suppose unsure " +
		"later eventually someday nextturn nextround nexttime")
	// politeForms have a hedge in them, and are none.
	politeForms = wordSet("wouldlike shouldlike")
	pastWords   = wordSet("was were had did ago yesterday already earlier previously " +
		"lastturn lastround lasttime lastweek lastmonth lastnight lastgame lastyear lastphase")
	irregularPasts = wordSet("went took sent flew built bought held threw drove struck sank left gave made kept came got brought spent lent")
	pastSubjects   = wordSet("i we you he she they")
)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// MoodOf finds a line's mood from its English alone. It knows no game's verbs, so
// it sees a past tense only after a pronoun or beside a word such as "yesterday".
func MoodOf(line string) Mood {
	words := FoldedWords(line)
	var moods []Mood
	if strings.ContainsAny(line, "?¿？") {
		moods = append(moods, Asked)
	}
	for i := range words {
		if m := moodAt(words, i); m != Plain {
			moods = append(moods, m)
		}
	}
	if len(moods) == 0 {
		return Plain
	}
	return slices.Min(moods)
}

func moodAt(words []string, i int) Mood {
	word, before, after := words[i], "", ""
	if i > 0 {
		before = words[i-1]
	}
	if i+1 < len(words) {
		after = words[i+1]
	}
	in := func(set map[string]bool) bool { return set[word] || len(word) > 1 && set[word+after] } // "a go" is not "ago"
	switch {
	case politeForms[word+after],
		i == 0 && word+after == "shouldbe",                   // "Should be easy"
		word == "no" && Numeric(after),                       // No. 10 Squadron
		word == "may" && (Numeric(before) || Numeric(after)): // 5 May
		return Plain
	case in(negations):
		return Negated
	case i == 0 && in(questionOpeners):
		return Asked
	case in(hedges):
		return Hedged
	case in(pastWords), pastSubjects[before] && (irregularPasts[word] || strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed")):
		return Past
	}
	return Plain
}
