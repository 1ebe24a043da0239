package yamlwrite

import (
	"testing"

	"umpire/adjudicator/internal/yamlfile"
)

type (
	text   = yamlfile.At[string]
	number = yamlfile.At[int]
)

type stats struct {
	Name string `yaml:"name"`
	Cost int    `yaml:"cost,omitempty"`
}

type unit struct {
	Stats stats `yaml:",inline"`
	Short text  `yaml:"short"`
}

type power struct {
	Seat    text              `yaml:"seat"`
	Bid     number            `yaml:"bid"`
	Builds  *number           `yaml:"builds"`
	Prices  map[string]number `yaml:"prices,flow"`
	Aliases []string          `yaml:"aliases,flow"`
	Outline []text            `yaml:"outline"`
}

type file struct {
	Summary string  `yaml:"summary"`
	Hidden  bool    `yaml:"hidden"`
	Shown   bool    `yaml:"shown"`
	Units   []unit  `yaml:"units,flow"`
	Powers  []power `yaml:"powers"`
	Last    stats   `yaml:"last"`
}

func TestLayout(t *testing.T) {
	f := file{
		Summary: "East: against # West",
		Units:   []unit{{stats{"tank", 5}, Value("arm")}, {Stats: stats{Name: "gun"}}},
		Powers: []power{
			{Seat: Value("reds"), Bid: Value(0), Prices: map[string]number{"tank": Ranked(5, 0), "gun": Ranked(4, 1)}},
			{
				Seat: Value("blues"), Bid: NonZero(0), Builds: new(Value(0)), Prices: map[string]number{},
				Aliases: []string{"Navy", "1,2"}, Outline: Values([]string{"1,2 +3-4"}),
			},
		},
	}
	var d Document
	d.Comment("A  comment.")
	d.CommentLine("")
	d.Encode(&f, Hints{&f.Summary: Folded, &f.Hidden: Omit, &f.Units[0].Short: Second, &f.Powers: Spaced})
	const want = `# A comment.
#
summary: >-
  East: against # West
shown: false

units:
  - {name: tank, short: arm, cost: 5}
  - {name: gun}

powers:
  - seat: reds
    bid: 0
    prices: {tank: 5, gun: 4}

  - seat: blues
    builds: 0
    prices: {}
    aliases: [Navy, "1,2"]
    outline:
      - 1,2 +3-4

last:
  name: ""
`
	if got := string(d.Bytes()); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func FuzzTextIsReadBackAsWritten(f *testing.F) {
	for _, seed := range []string{"", "null", "No", "12", "1e3", "12 Sea Zone", "1,000", "1,2 - 3", "a: b", "a #b", "- a", "Côte", "a ", "a\nb", `"\`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		s = string([]rune(s)) // a game's XML is valid UTF-8
		var d Document
		d.Encode(&power{Seat: Value(s), Aliases: []string{s}, Outline: Values([]string{s})}, nil)
		var p power
		err := yamlfile.File{Text: string(d.Bytes())}.Decode(&p)
		if err != nil || p.Seat.Value != s || len(p.Aliases) != 1 || p.Aliases[0] != s || p.Outline[0].Value != s {
			t.Errorf("%q is read as %+v, %v from\n%s", s, p, err, d.Bytes())
		}
	})
}
