package sentence

import (
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/syntax"
)

// withoutAsides returns the line less a plain remark at its start, at its end, or at
// both: "Sorry for the wait! Hood to Faroes Gap. Enjoy the weekend".
func (s scanned) withoutAsides() (shorter []scanned) {
	isBreak := func(t token) bool { return t.class == stop || t.key == "," || t.class == dash }
	starts, ends := []int{0}, []int{len(s.line)}
	if t, ok := lo.Find(s.tokens, isBreak); ok && s.part(0, t.start).isAside() {
		starts = append(starts, t.end)
	}
	if t, _, ok := lo.FindLastIndexOf(lo.DropRight(s.tokens, 1), isBreak); ok && s.part(t.end, len(s.line)).isAside() {
		ends = append(ends, t.start)
	}
	if open := strings.LastIndex(s.line, "("); open > 0 && strings.HasSuffix(s.line, ")") && s.part(open, len(s.line)).isAside() {
		ends = append(ends, open)
	}
	for _, start := range starts {
		for _, end := range ends {
			if start < end && end-start < len(s.line) {
				shorter = append(shorter, s.part(start, end))
			}
		}
	}
	return shorter
}

func (s scanned) part(start, end int) scanned {
	return scan(s.lexicon, s.line[start:end], splitWords(s.line[start:end]))
}

// isAside is stricter than isRemark, since the words share their line with an order
// and could qualify it. They must be talk, and have nothing of the game in them.
func (s scanned) isAside() bool {
	if len(s.tokens) == 0 || s.tokens[0].class.isPreposition() || s.opensWithCondition() {
		return false
	}
	return s.signs() == signs{} && s.mood() == syntax.Plain && !s.mentions(amendments) && !s.mentions(corrections) && !s.mentions(additions) && !s.mentions(delays) &&
		(s.mentions(smallTalk) || s.mentions(opinions))
}
