package yamlfile

import (
	"errors"
	"slices"
)

// maxErrors keeps one mistake that echoes all through a map from burying the rest.
const maxErrors = 20

// Errors collects the mistakes that a loader finds, so that one run shows the
// author many of them. Set File, and it is ready to use.
type Errors struct {
	// File is the file that Addf and Require point at. A loader of several files
	// changes it as it goes.
	File File

	listed []error
	count  int
}

// Addf records a mistake at a line of File, or in File as a whole if line is 0.
func (e *Errors) Addf(line int, format string, args ...any) { e.AddIn(e.File, line, format, args...) }

// AddIn is [Errors.Addf] for a mistake in another file, such as an included one.
func (e *Errors) AddIn(file File, line int, format string, args ...any) {
	if e.count++; e.count <= maxErrors {
		e.listed = append(e.listed, file.Errorf(line, format, args...))
	}
}

// Require records a mistake unless ok is true, and returns ok.
func (e *Errors) Require(ok bool, line int, format string, args ...any) bool {
	if !ok {
		e.Addf(line, format, args...)
	}
	return ok
}

// Len counts every mistake recorded, even those that Err leaves out. Compare it
// before and after a step to learn whether the step found one.
func (e *Errors) Len() int { return e.count }

// Err lists the mistakes, one to a line, or is nil if there are none. A long
// list is cut short, and ends by saying so.
func (e *Errors) Err() error {
	if e.count > maxErrors {
		return errors.Join(append(slices.Clip(e.listed), e.File.Errorf(0, "there are more mistakes; mend these first"))...)
	}
	return errors.Join(e.listed...)
}
