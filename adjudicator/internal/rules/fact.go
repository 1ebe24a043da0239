package rules

import (
	"bytes"
	"fmt"
	"reflect"

	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// Fact is something that happened. It is a struct that is stored as JSON,
// under a kind such as "hex.moved", and is never changed once it is made.
type Fact interface {
	Kind() (kind string, version int)
}

// Reversible is a Fact that a gamemaster can take back in one command.
type Reversible interface {
	// Reversal is what follows ADJUST, or is empty.
	Reversal() string
}

// Worded is a Fact that also holds a sentence for the reader.
type Worded interface {
	// WithoutWording returns the fact less that sentence.
	WithoutWording() Fact
}

// WithoutWording returns the part of a fact that an audit compares.
func WithoutWording(fact Fact) Fact {
	if worded, ok := fact.(Worded); ok {
		return worded.WithoutWording()
	}
	return fact
}

// SameFact reports whether two facts would be stored alike, their wording aside.
func SameFact(a, b Fact) bool {
	a, b = WithoutWording(a), WithoutWording(b)
	kindA, _ := a.Kind()
	kindB, _ := b.Kind()
	dataA, errA := EncodeFact(a)
	dataB, errB := EncodeFact(b)
	return kindA == kindB && errA == nil && errB == nil && bytes.Equal(dataA, dataB)
}

// FactTypes decodes stored facts. A fact whose shape changes gets a new
// version, and the old struct stays in the FactTypes as an Upgrader.
type FactTypes struct {
	shapes map[shape]reflect.Type
}

// Upgrader is an old shape of a fact, which reading converts to today's.
type Upgrader interface {
	Upgrade() Fact
}

type shape struct {
	kind    string
	version int
}

// NewFactTypes takes a zero value of each fact.
func NewFactTypes(facts ...Fact) FactTypes {
	c := FactTypes{shapes: make(map[shape]reflect.Type, len(facts))}
	for _, f := range facts {
		kind, version := f.Kind()
		c.shapes[shape{kind, version}] = reflect.TypeOf(f)
	}
	return c
}

// Has reports whether Decode knows that shape.
func (c FactTypes) Has(kind string, version int) bool {
	return c.shapes[shape{kind, version}] != nil
}

// The log's JSON is written and read here alone, by version 2 of the JSON package,
// which decodes in half the time of encoding/json. Events are hashed, so it is
// told to write the bytes that encoding/json would. (It differs only for text that
// is not UTF-8, where it does not escape the replacement character.) Reading needs
// only two of those options, and the rest would slow it down.
var (
	writing = jsonv1.DefaultOptionsV1()
	reading = json.JoinOptions(jsonv1.FormatDurationAsNano(true), jsonv1.FormatByteArrayAsArray(true))
)

// EncodeFact returns a fact as the log stores it.
func EncodeFact(fact Fact) ([]byte, error) { return json.Marshal(fact, writing) }

// Decode returns the fact as a struct value, in today's shape.
func (c FactTypes) Decode(kind string, version int, data []byte) (Fact, error) {
	t := c.shapes[shape{kind, version}]
	if t == nil {
		return nil, fmt.Errorf("unknown event type %q, version %d: a newer Umpire may have written it", kind, version)
	}
	v := reflect.New(t)
	if err := json.Unmarshal(data, v.Interface(), reading); err != nil {
		return nil, fmt.Errorf("%s: %w", kind, err)
	}
	fact, _ := reflect.TypeAssert[Fact](v.Elem())
	if old, ok := fact.(Upgrader); ok {
		return old.Upgrade(), nil
	}
	return fact, nil
}
