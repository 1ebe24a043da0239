package exportfile_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/host/exportfile"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
)

func TestAnyChangedByteOfAnExportIsFound(t *testing.T) {
	h := judgetest.New(t)
	h.Reply(judgetest.Alice, "SAIL 56 Regt to Patani\nLUCK <é>")
	log, err := h.Judge.Log("kota")
	h.Check(err)
	var file bytes.Buffer
	h.Check(exportfile.Write(&file, log))
	good := file.Bytes()
	if back, err := exportfile.Read(bytes.NewReader(bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n")))); err != nil || len(back) != len(log) {
		t.Fatalf("%d events, %v", len(back), err)
	}
	// The first event is the whole scenario, which is slow to read, so only the
	// bytes near its ends and the file's are tried.
	first := bytes.IndexByte(good, '\n')
	for i := 0; i < len(good); i++ {
		if i == 100 {
			i = first - 100
		}
		if i > first+700 && i < len(good)-700 {
			continue
		}
		bad := slices.Clone(good)
		bad[i] ^= []byte{0x01, 0x20}[i%2]
		want := fmt.Sprintf("event %d ", 1+bytes.Count(good[:i], []byte("\n")))
		if _, err := exportfile.Read(bytes.NewReader(bad)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Fatalf("byte %d changed to %q gives %v; want %s", i, bad[i], err, want)
		}
	}
}
