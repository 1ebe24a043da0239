package exportfile

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/events"
)

func logOf(n int) (log []events.Event) {
	for i := range n {
		e := events.Event{Number: i + 1, Time: time.Unix(1_800_000_000, 0).UTC(), Type: "test.moved", Version: 1, Data: fmt.Appendf(nil, `{"to":"hex %d"}`, i+1)}
		e.Hash = e.Sum(lo.LastOrEmpty(log).Hash)
		log = append(log, e)
	}
	return log
}

func TestALongLogIsCompressedAndReadBack(t *testing.T) {
	log := logOf(2500)
	file := lo.Must(Attachment("kota", log))
	if back, err := Read(bytes.NewReader(file.Gzip)); file.Name != "kota.jsonl.gz" || !reflect.DeepEqual(back, log) {
		t.Fatalf("%s has %d events: %v", file.Name, len(back), err)
	}
	for _, size := range []int{5, len(file.Gzip) / 2, len(file.Gzip) - 1} {
		if _, err := Read(bytes.NewReader(file.Gzip[:size])); err == nil || !strings.HasPrefix(err.Error(), "the compressed file is") {
			t.Errorf("its first %d bytes give %v", size, err)
		}
	}
}

func TestALogWithFewHashesIsStillChecked(t *testing.T) {
	log := logOf(250)
	text := lo.Must(asFile("kota", withFewHashes(log))).Text
	if back, err := Read(strings.NewReader(text)); strings.Count(text, `"hash"`) != 3 || !reflect.DeepEqual(back, log) {
		t.Fatalf("%d hashes give %d events: %v", strings.Count(text, `"hash"`), len(back), err)
	}
	for want, bad := range map[string]string{
		"event 200 is damaged: its hash does not match its content, or the damage is in the 99 before it": strings.Replace(text, "hex 150", "hex 151", 1),
		"event 250 is damaged":                  strings.Replace(text, "hex 249", "hex 1", 1),
		"event 100 is damaged":                  strings.Replace(text, `,"hash":"`+log[99].Hash.String()+`"`, "", 1),
		"the file is cut short after event 120": strings.Join(strings.SplitAfter(text, "\n")[:120], ""),
	} {
		if _, err := Read(strings.NewReader(bad)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnotherCompressedFileIsRefused(t *testing.T) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	lo.Must(w.Write([]byte("Dear Alice,\n")))
	lo.Must0(w.Close())
	if _, err := Read(&packed); err == nil || !strings.HasPrefix(err.Error(), "event 1 is damaged") {
		t.Errorf("got %v", err)
	}
}
