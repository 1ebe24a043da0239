package load

import (
	"reflect"
	"strconv"

	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/yamlfile"
)

// Section is a top-level key of the scenario file that belongs to a module.
type Section struct {
	Key string
	// Type is the struct that its value is decoded into.
	Type reflect.Type
}

// CheckKeys lists the keys of a scenario's own file that are unknown, or hold
// the wrong kind of value.
func CheckKeys(file yamlfile.File, sections []Section) error {
	return newDocument(sections).decode(file)
}

// document is a struct made at run time from schema.Scenario and a pointer for
// each section. One struct lets the YAML decoder refuse unknown keys, and lay a
// file over an included one, in the modules' sections as in the core's.
type document struct {
	value    reflect.Value
	sections []Section
}

func newDocument(sections []Section) document {
	fields := []reflect.StructField{{Name: "Core", Type: reflect.TypeFor[schema.Scenario](), Tag: `yaml:",inline"`}}
	for i, s := range sections {
		fields = append(fields, reflect.StructField{
			Name: "Section" + strconv.Itoa(i), Type: reflect.PointerTo(s.Type), Tag: reflect.StructTag("yaml:" + strconv.Quote(s.Key)),
		})
	}
	return document{reflect.New(reflect.StructOf(fields)).Elem(), sections}
}

func (d document) decode(file yamlfile.File) error { return file.Decode(d.value.Addr().Interface()) }

func (d document) core() *schema.Scenario {
	return d.value.Field(0).Addr().Interface().(*schema.Scenario)
}

// present returns the sections that have a value, by key.
func (d document) present() map[string]any {
	found := map[string]any{}
	for i, s := range d.sections {
		if field := d.value.Field(1 + i); !field.IsNil() {
			found[s.Key] = field.Interface()
		}
	}
	return found
}
