package yamlfile

import (
	"reflect"
	"strconv"
)

// Section is a top-level key of a scenario's file that belongs to a module.
type Section struct {
	Key string
	// Type is the struct that its value is decoded into.
	Type reflect.Type
}

// Document is a struct made at run time from a family's own, T, and a pointer
// for each section. One struct lets the YAML decoder refuse unknown keys, and lay
// a file over an included one, in the modules' sections as in the core's.
type Document[T any] struct {
	value    reflect.Value
	sections []Section
}

// NewDocument returns a document with no value in it.
func NewDocument[T any](sections []Section) Document[T] {
	fields := []reflect.StructField{{Name: "Core", Type: reflect.TypeFor[T](), Tag: `yaml:",inline"`}}
	for i, s := range sections {
		fields = append(fields, reflect.StructField{
			Name: "Section" + strconv.Itoa(i), Type: reflect.PointerTo(s.Type), Tag: reflect.StructTag("yaml:" + strconv.Quote(s.Key)),
		})
	}
	return Document[T]{reflect.New(reflect.StructOf(fields)).Elem(), sections}
}

// Decode reads a file over what the document holds, and refuses keys that it lacks.
func (d Document[T]) Decode(file File) error { return file.Decode(d.value.Addr().Interface()) }

// Core returns all that is in no section.
func (d Document[T]) Core() *T { return d.value.Field(0).Addr().Interface().(*T) }

// Sections returns a pointer to each section that has a value, by key.
func (d Document[T]) Sections() map[string]any {
	found := map[string]any{}
	for i, s := range d.sections {
		if field := d.value.Field(1 + i); !field.IsNil() {
			found[s.Key] = field.Interface()
		}
	}
	return found
}
