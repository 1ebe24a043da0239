package judge

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFolderThatHasLostItsConfigOrDatabaseIsRefused(t *testing.T) {
	t.Parallel()
	o := newOffice(t)
	o.adopt(Policy{Address: hosted})
	_, err := o.Attach(o.now, o.now)
	o.check(err)
	o.check(o.Close())
	refused := func(policy Policy, want string) {
		t.Helper()
		if _, err := Open(Config{Dir: o.dir, Policy: policy}); err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("got %v, want %q", err, want)
		}
	}
	refused(Policy{}, "that of the judge "+hosted)

	o.check(os.Rename(filepath.Join(o.dir, File), filepath.Join(o.dir, "aside")))
	refused(o.policy, "umpire restore")
	refused(o.policy, "umpire restore") // the first try made no database

	o.check(os.Remove(filepath.Join(o.dir, Served)))
	if o.restart(); len(o.index) > 0 {
		t.Errorf("a fresh start has %d games", len(o.index))
	}
}
