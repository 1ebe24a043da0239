package rules

import (
	"encoding/json"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// sampler has each kind of field that the two JSON packages write differently by default.
type sampler struct {
	Text     string
	Nil      []string
	NilMap   map[string]int
	Counts   map[string]int
	ByNumber map[int]string
	Bytes    [2]byte
	Zero     int    `json:",omitempty"`
	False    bool   `json:",omitempty"`
	Empty    []int  `json:",omitempty"`
	Number   Number `json:",omitzero"`
	Share    float64
	Time     time.Time
	Length   time.Duration
}

func (sampler) Kind() (string, int) { return "test.sampled", 1 }

// The first release wrote the log with encoding/json.
func TestAFactIsWrittenAsEncodingJSONWouldAndReadBack(t *testing.T) {
	awkward := rapid.StringOf(rapid.SampledFrom([]rune("a<>&\"\\/\b\f\n\t\x00\x7f\u2028\u2029\ufffdé😀")))
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(awkward, rapid.String()).Draw(t, "text")
		fact := sampler{
			Text: text, Empty: []int{}, Number: Number{Phase: 1, Index: 2}, Time: time.Unix(1e9, 5).UTC(), Length: time.Hour,
			Counts:   rapid.MapOf(awkward, rapid.Int()).Draw(t, "counts"),
			ByNumber: rapid.MapOf(rapid.IntRange(-20, 200), awkward).Draw(t, "by number"),
			Share:    rapid.Float64Range(-1e30, 1e30).Draw(t, "share"),
		}
		want, _ := json.Marshal(fact)
		got, err := EncodeFact(fact)
		if err != nil || string(got) != string(want) {
			t.Fatalf("got %s (%v)\nwant %s", got, err, want)
		}
		if _, err := NewFactTypes(sampler{}).Decode("test.sampled", 1, got); err != nil {
			t.Fatal(err)
		}
	})
}

func TestBytesThatAreNotUTF8AreReplacedAndNoFault(t *testing.T) {
	data, err := EncodeFact(sampler{Text: "cut \xe2"})
	if err != nil {
		t.Fatal(err)
	}
	if fact, err := NewFactTypes(sampler{}).Decode("test.sampled", 1, data); err != nil || fact.(sampler).Text != "cut \ufffd" {
		t.Errorf("%s reads as %v, %v", data, fact, err)
	}
}
