package postoffice

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestADamagedFileIsNamedAsSuch(t *testing.T) {
	o, err := Open(t.TempDir(), "127.0.0.1:0", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	_, err = o.WriteTo(&file)
	if err := errors.Join(err, o.Close()); err != nil {
		t.Fatal(err)
	}
	metas := 2 * os.Getpagesize()
	zeroed := bytes.Clone(file.Bytes())
	clear(zeroed[metas:])
	for name, data := range map[string][]byte{"cut short": file.Bytes()[:metas], "zeroed": zeroed, "empty": nil, "garbage": bytes.Repeat([]byte("?"), file.Len())} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, fileName), data, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := openCheckedStore(dir); err == nil || !strings.Contains(err.Error(), "move it aside") {
			t.Errorf("a file that is %s gives %v", name, err)
		}
	}
}
