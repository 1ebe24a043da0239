package sentence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// editReader takes the parts of an Edit out of its tokens, one kind after another.
// Its methods report false where a word has no use.
type editReader struct {
	Edit
	lexicon *Lexicon
	tokens  []token

	// change is more or less, if a word or a sign says so, and signed is set for a sign.
	change Manner
	signed bool
	// link is the preposition before the side or the figure, and lead that before the number.
	link, lead class
	// subject is set if the side stands before the verb.
	subject bool
	// bound is set by "to" before the Place, and within by "in" or "at".
	bound, within    bool
	placedAfterUnits bool
}

var errLooseSign = rules.Refuse("", "Write the figure as N, +N or -N, with a plain sign and no space after it.")

func readEdit(l *Lexicon, tokens []token) (Edit, error) {
	r := editReader{lexicon: l, Edit: Edit{Figures: map[Manner]int{}}}
	if !r.takeIn(tokens) {
		return Edit{}, ErrUnclear
	}
	if !r.readSigns() {
		return Edit{}, errLooseSign
	}
	if !r.readVerb() || !r.readSide() || !r.readStates() || !r.readFigures() || !r.readUnitsAndPlaces() || !r.settleAction() {
		return Edit{}, ErrUnclear
	}
	for _, n := range r.Figures {
		if n != NoNumber && r.change == less && r.signed && r.Action == Set {
			return Edit{}, rules.Refuse("", "A figure cannot be negative. Give the new figure itself, or say how much to take off.")
		}
	}
	return r.Edit, nil
}

// at returns a token, or a stop beyond either end.
func (r *editReader) at(i int) token { return scanned{tokens: r.tokens}.at(i) }

// before returns the index of the token before the i-th, passing over "the".
func (r *editReader) before(i int) int {
	if r.at(i-1).class == determiner {
		return i - 2
	}
	return i - 1
}

// use leaves a colon for a token that has found its use, so that its neighbours stay apart.
func (r *editReader) use(i int) { r.tokens[i].term = term{class: colon} }

// useLink takes the preposition before a token, if it has one.
func (r *editReader) useLink(i int) class {
	j := r.before(i)
	link := r.at(j).class
	if !link.isPreposition() && link != with {
		return unknown
	}
	r.use(j)
	return link
}

// takeIn copies the tokens, less those that add nothing.
func (r *editReader) takeIn(tokens []token) bool {
	for _, t := range tokens {
		switch {
		case t.class == filler && lo.HasKey(idleInEdits, t.key), t.class == courtesy && t.key != "next" && t.key != "first":
			continue
		case t.key == "0" || t.key == "zero":
			t.class = number
		case t.class == from && strings.HasPrefix(t.key, "based") && r.lexicon.terms["based"].class == manner: // "Hood is based at Halifax"
			r.tokens, t.class = append(r.tokens, token{term: r.lexicon.terms["based"]}), at
		case t.key == "another":
			r.change = more
		case t.class == unknown, t.class == filler, t.class == courtesy, t.class == verb && t.form == past:
			return false
		}
		r.tokens = append(r.tokens, t)
	}
	// "Another 5 IPCs"
	for i, t := range r.tokens {
		if t.class == article && r.at(i+1).class == number && t.key == "another" {
			r.use(i)
		}
	}
	return true
}

// readSigns turns each sign into the word for it. It reports false for one that
// stands apart from its number, and so could be a mere dash.
func (r *editReader) readSigns() bool {
	for i, t := range r.tokens {
		before, after := r.at(i-1), r.at(i+1)
		change, isSign := map[string]Manner{"+": more, "plus": more, "-": less}[t.key]
		switch {
		case !isSign:
		case after.class != number:
			if after.class == dash || after.class.isSeparator() && r.at(i+2).class == number {
				return false
			}
		case change == more && before.class == kind && r.at(i+2).class == kind: // "2 inf + 1 tank"
		case t.key != "plus" && (t.end != after.start || change == less && i > 0 && before.end == t.start && !before.isMark()):
			return false
		default:
			r.tokens[i].term, r.signed = term{class: manner, value: string(change)}, true
		}
	}
	return true
}

func (r *editReader) readVerb() bool {
	stated := false
	for i, t := range r.tokens {
		action := Action(t.value)
		switch {
		case t.class == copula, t.key == "turn" && i == 0 && (r.at(1).class == unit || r.at(1).class == determiner): // "Turn Hood face down"
			stated = true
			r.use(i)
			continue
		case t.class != verb:
			continue
		case action.Is(Transfer, Sail, Fly, Withdraw):
			action = Move
		}
		if r.Action != "" && r.Action != Set && r.Action != action {
			return false
		}
		// In "Hood sinks Bismarck" the first unit is not one that is changed.
		isUnit := func(t token) bool { return t.class.isNoun() && r.lexicon.sideOf(t) == "" }
		if slices.ContainsFunc(r.tokens[:i], isUnit) && (slices.ContainsFunc(r.tokens[i:], isUnit) || action.Is(Remove, destroy) && !r.has(numbered)) {
			return false
		}
		r.Action, r.subject = action, i > 0 && r.lexicon.sideOf(r.at(i-1)) != ""
		r.use(i)
	}
	if stated {
		r.Action = cmp.Or(r.Action, Set)
	}
	return true
}

func (r *editReader) has(classes ...class) bool {
	return slices.ContainsFunc(r.tokens, func(t token) bool { return slices.Contains(classes, t.class) })
}

// readSide takes the one side that an edit can name.
func (r *editReader) readSide() bool {
	namesake := r.namesakeThatIsSide()
	for i, t := range slices.Backward(r.tokens) {
		seat := r.lexicon.sideOf(t)
		if seat == "" || t.class == place && i != namesake {
			continue
		}
		if r.Side != "" && r.Side != seat {
			return false
		}
		r.Side = seat
		if after := r.at(i + 1).class; !after.isNoun() && after != place && after != number || !r.has(kind, stack, unit) {
			r.link = cmp.Or(r.useLink(i), r.link)
		}
		// "Give 2 inf in Hungary to Italy" could be to add them, or to change their owner.
		if r.link == to && r.has(kind) && slices.ContainsFunc(r.tokens[:i], func(t token) bool { return t.class == place }) {
			return false
		}
		r.tokens = slices.Delete(r.tokens, i, i+1)
	}
	return r.link != in && r.link != at
}

// namesakeThatIsSide finds the name such as "China", of both a place and a side,
// that stands for the side. It returns -1 if none does.
func (r *editReader) namesakeThatIsSide() int {
	var unlinked []int
	for i, t := range r.tokens {
		link := r.at(r.before(i)).class
		switch {
		case r.lexicon.sideOf(t) == "":
		case t.class != place:
			return -1
		case link == in || link == at:
		case r.has(numbered) && !r.has(kind), link == to && r.Action.Is(give, Own):
			return i
		case !link.isPreposition() && link != of && r.at(i+1).class != stack:
			unlinked = append(unlinked, i)
		}
	}
	switch {
	case len(unlinked) == 0, r.Action.Is(Remove, destroy) && !r.has(kind):
		return -1
	case len(unlinked) > 1 && (r.Action == owner || slices.ContainsFunc(r.tokens, func(t token) bool { return t.key == "heldby" || t.key == "ownedby" || t.key == "controlledby" })):
		return unlinked[1]
	case len(unlinked) > 1 && !r.has(kind) && !r.Action.Is(Own, Take): // "China is Japan's"
		return -1
	}
	return unlinked[0]
}

func (r *editReader) readStates() bool {
	for i, t := range slices.Backward(r.tokens) {
		after := r.at(i + 1).class
		switch {
		case t.class != manner:
		case t.is(more, less):
			if r.change != "" && r.change != Manner(t.value) {
				return false
			}
			r.change, r.tokens = Manner(t.value), slices.Delete(r.tokens, i, i+1)
		case t.everyday: // "Repair the Hood"
			r.States = append(r.States, Manner(t.value))
			r.use(i)
		case after.isNoun() || after == number || after == article || after == all || after == determiner && r.at(i+2).class != place:
			return false // "Germany lost 2 inf" is the past
		default:
			r.States = append(r.States, Manner(t.value))
			r.useLink(i)
			r.use(i)
		}
	}
	return true
}
