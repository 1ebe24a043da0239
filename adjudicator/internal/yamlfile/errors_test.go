package yamlfile

import (
	"strings"
	"testing"
)

func TestErrorsPointAtTheirFileAndLine(t *testing.T) {
	errs := Errors{File: File{Name: "a.yaml"}}
	if !errs.Require(true, 1, "fine") || errs.Err() != nil {
		t.Fatalf("a requirement that holds gives %v", errs.Err())
	}
	errs.Addf(3, "no %s", "name")
	errs.AddIn(File{Name: "b.yaml"}, 4, "no map")
	if errs.Require(false, 0, "no sides") {
		t.Error("Require passed what does not hold")
	}
	if got, want := errs.Err().Error(), "a.yaml:3: no name\nb.yaml:4: no map\na.yaml: no sides"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestALongListOfErrorsIsCutShortButCounted(t *testing.T) {
	errs := Errors{File: File{Name: "a.yaml"}}
	for line := range 2 * maxErrors {
		errs.Addf(line+1, "wrong")
	}
	lines := strings.Split(errs.Err().Error(), "\n")
	if errs.Len() != 2*maxErrors || len(lines) != maxErrors+1 || !strings.Contains(lines[maxErrors], "more mistakes") {
		t.Errorf("counted %d, and listed %q", errs.Len(), lines)
	}
}
