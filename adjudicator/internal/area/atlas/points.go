package atlas

import (
	"image"
	"strconv"
	"strings"
)

// FormatPoints writes a line for a map file: its first point as x,y and each
// other as a step from the one before, as in "120,45 +3-2".
func FormatPoints(points ...image.Point) string {
	line := make([]byte, 0, 8*len(points))
	for i, p := range points {
		if i == 0 {
			line = strconv.AppendInt(line, int64(p.X), 10)
			line = strconv.AppendInt(append(line, ','), int64(p.Y), 10)
			continue
		}
		step := p.Sub(points[i-1])
		line = appendSigned(appendSigned(append(line, ' '), step.X), step.Y)
	}
	return string(line)
}

func appendSigned(line []byte, n int) []byte {
	if n >= 0 {
		line = append(line, '+')
	}
	return strconv.AppendInt(line, int64(n), 10)
}

// readPoint takes an absolute point, as 120,45, or a step from the one
// before, as +3-2, which halves the size of a coast.
func readPoint(word string) (x, y int, step, ok bool) {
	x, first, rest := readNumber(word)
	rest, absolute := strings.CutPrefix(rest, ",")
	y, second, rest := readNumber(rest)
	if absolute {
		ok = first != '+' && second != '+'
	} else {
		ok = first != unsigned && second != unsigned
	}
	return x, y, !absolute, ok && first != 0 && second != 0 && rest == ""
}

// unsigned is the sign of a number that is written without one.
const unsigned = ' '

// readNumber reads off the front of a text. The sign is 0 if no number is there.
func readNumber(text string) (n int, sign byte, rest string) {
	const maxDigits = 6
	if sign = unsigned; text != "" && (text[0] == '+' || text[0] == '-') {
		sign, text = text[0], text[1:]
	}
	digits := 0
	for ; digits < min(len(text), maxDigits) && text[digits]-'0' <= 9; digits++ {
		n = 10*n + int(text[digits]-'0')
	}
	if digits == 0 {
		return 0, 0, text
	}
	if sign == '-' {
		n = -n
	}
	return n, sign, text[digits:]
}
