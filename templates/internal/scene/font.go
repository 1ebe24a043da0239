package scene

import (
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Style picks one of the embedded Go fonts.
type Style int

// The styles.
const (
	Regular Style = iota
	Bold
	Italic
)

var fonts = [...]*sfnt.Font{Regular: mustParse(gomedium.TTF), Bold: mustParse(gobold.TTF), Italic: mustParse(goitalic.TTF)}

func mustParse(ttf []byte) *sfnt.Font {
	f, err := sfnt.Parse(ttf)
	if err != nil {
		panic("scene: an embedded font is damaged: " + err.Error())
	}
	return f
}

// Font returns the style's outlines.
func (s Style) Font() *sfnt.Font { return fonts[s] }

// capHeight is the height of the Go fonts' capitals and digits, at size 1.
const capHeight = 0.72

// Advance is the room that a letter takes, at size 1.
func (s Style) Advance(letter rune) float64 {
	if letter < utf8.RuneSelf {
		return asciiAdvances()[s][letter]
	}
	return s.advance(letter)
}

func (s Style) advance(letter rune) float64 {
	const size = 1024 // large enough for rounding not to matter
	// On an error these give glyph 0 and no width, as drawing does.
	glyph, _ := s.Font().GlyphIndex(nil, letter)
	advance, _ := s.Font().GlyphAdvance(nil, glyph, fixed.I(size), font.HintingNone)
	return float64(advance.Round()) / size
}

// asciiAdvances spares a map's thousands of measurements a search of the font.
var asciiAdvances = sync.OnceValue(func() *[len(fonts)][utf8.RuneSelf]float64 {
	var table [len(fonts)][utf8.RuneSelf]float64
	for style := range table {
		for letter := range table[style] {
			table[style][letter] = Style(style).advance(rune(letter))
		}
	}
	return &table
})

// Width measures the text.
func (t Text) Width() float64 {
	total := 0.0
	for _, letter := range t.Words {
		total += t.Style.Advance(letter)
	}
	return total * t.Size
}

// Box is the room that the text takes up.
func (t Text) Box() Rect { return Around(t.At, t.Width(), t.Size) }

// Origin is where the baseline starts.
func (t Text) Origin() Point { return t.At.Add(Point{-t.Width() / 2, t.Size * capHeight / 2}) }

// FitWidth shrinks the text, if need be, to a width.
func (t Text) FitWidth(width float64) Text {
	if natural := t.Width(); natural > width {
		t.Size *= width / natural
	}
	return t
}
