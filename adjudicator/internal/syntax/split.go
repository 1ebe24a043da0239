package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Comma is the word that [Split] puts between the items of a list.
const Comma = ","

// Split parts a line into words, which keep the player's spelling.
//
//	->  -->  =>  >  →     become the word "to"
//	,  ;  &  +            become Comma
//	'  ’  .  /  -  _      stay inside a word: St John's, S.S.R, I/KG, 0101-0102
//	+  -  #               stay before a number: +5, -5, #3
//
// Everything else that is no letter or digit parts words and is dropped: any
// kind of space, brackets, quotes, colons, a closing full stop. So is a dash or
// a slash that stands alone; [Read] gives those their other meaning. A sign
// that stands apart from its number, as in "- 5", is therefore lost: an order
// in which the sign matters must look for one in the line itself.
func Split(line string) Words {
	words := make(Words, 0, strings.Count(line, " ")+2)
	for line != "" {
		r, size := utf8.DecodeRuneInString(line)
		switch {
		case inWord(r), isNumberPrefix(r) && Numeric(line[size:]):
			size += wordLength(line[size:])
			words = append(words, line[:size])
		case r == '>' || r == '→':
			words = append(words, "to")
		case r == ',' || r == ';' || r == '&' || r == '+':
			words = append(words, Comma)
		}
		line = line[size:]
	}
	return words
}

// wordLength counts the bytes of text that continue a word.
func wordLength(text string) int {
	end, joined := 0, false
	for i, r := range text {
		switch {
		case inWord(r):
			end, joined = i+utf8.RuneLen(r), false
		case !strings.ContainsRune("'’./-_", r):
			return end
		case joined && r == rune(text[i-1]):
			return end // "..." and "--" are pauses, while ".-" can be in a name
		default:
			joined = true
		}
	}
	return end
}

func isNumberPrefix(r rune) bool { return r == '+' || r == '-' || r == '−' || r == '#' }

func inWord(r rune) bool {
	if unicode.IsLetter(r) || unicode.IsNumber(r) {
		return true
	}
	if r <= unicode.MaxASCII {
		return false
	}
	// FoldedWords reads a sign such as № as letters, so a name is not whole without it.
	return unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r) ||
		strings.ContainsFunc(norm.NFKD.String(string(r)), unicode.IsLetter)
}

// Numeric reports whether a word begins with a digit.
func Numeric(word string) bool { return word != "" && '0' <= word[0] && word[0] <= '9' }
