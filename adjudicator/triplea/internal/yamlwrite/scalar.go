package yamlwrite

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode"
)

const digits = "0123456789"

func isScalar(v reflect.Value) bool {
	return v.Kind() != reflect.Struct && v.Kind() != reflect.Map && v.Kind() != reflect.Slice
}

// formatScalar takes a string, a number or a switch. Within brackets or braces,
// which nested says, a comma needs quotes.
func formatScalar(v reflect.Value, nested bool) string {
	switch {
	case v.Kind() != reflect.String:
		return fmt.Sprint(v)
	case !nested && isPoints(v.String()):
		return v.String()
	}
	return scalar(v.String())
}

// scalar quotes whatever YAML could take for anything but that text. Go's
// escapes are all YAML's too.
func scalar(text string) string {
	if isName(text) && !strings.HasSuffix(text, " ") && !isKeyword(text) {
		return text
	}
	return strconv.Quote(text)
}

func isKeyword(text string) bool {
	return strings.EqualFold(text, "null") || strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
}

// isName is true of such text as "Karelia S.S.R." or "12 Sea Zone".
func isName(text string) bool {
	if rest := strings.TrimLeft(text, digits); rest != text && strings.HasPrefix(rest, " ") {
		text = rest[1:]
	}
	return strings.IndexFunc(text, unicode.IsLetter) == 0 &&
		!strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune(digits+" .'()/-", r) })
}

// isPoints is true of a map's outlines and centres, such as "120,45 +3-2".
func isPoints(text string) bool {
	rest := strings.TrimLeft(text, digits)
	return rest != text && strings.HasPrefix(rest, ",") && strings.Trim(rest, digits+",+- ") == "" && !strings.HasSuffix(text, " ")
}
