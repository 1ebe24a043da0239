package sentence

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const digits = "0123456789"

var (
	cardinals = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
		sixteen seventeen eighteen nineteen`)
	ordinals = strings.Fields(`- first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
		fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth`)
	tens = strings.Fields(`- - twenty thirty forty fifty sixty seventy eighty ninety`)

	quantities = map[string]int{"acoupleof": 2, "acouple": 2, "apairof": 2, "halfadozen": 6, "adozen": 12}

	romanNumeral = regexp.MustCompile(`^(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})$`)
)

// numberWords has each number below 100 in words, folded: "fortyone".
var numberWords = func() map[string]token {
	words := map[string]token{}
	for n := 1; n < len(tens)*10; n++ {
		ten, one := "", n
		if n >= len(cardinals) {
			ten, one = tens[n/10], n%10
		}
		if one == 0 {
			words[ten], words[strings.TrimSuffix(ten, "y")+"ieth"] = numberToken(n, false), numberToken(n, true)
		} else {
			words[ten+cardinals[one]], words[ten+ordinals[one]] = numberToken(n, false), numberToken(n, true)
		}
	}
	for phrase, n := range quantities {
		words[phrase] = numberToken(n, false)
	}
	return words
}()

func numberToken(n int, ordinal bool) token {
	return token{term: term{class: number}, number: n, ordinal: ordinal}
}

// readDigits reads "47" or "47th".
func readDigits(w word) (token, bool) {
	n, err := strconv.Atoi(w.key)
	return numberToken(n, !strings.HasSuffix(w.typed, w.key)), err == nil && n > 0
}

// readRoman reads a corps' number, which must be in capitals: XLVII.
func readRoman(typed string) (token, bool) {
	if !romanNumeral.MatchString(typed) {
		return token{}, false
	}
	values := map[rune]int{'I': 1, 'V': 5, 'X': 10, 'L': 50, 'C': 100}
	n, after := 0, 0
	for _, letter := range slices.Backward([]rune(typed)) {
		if values[letter] < after {
			n -= values[letter]
		} else {
			n, after = n+values[letter], values[letter]
		}
	}
	return numberToken(n, true), n > 0
}
