package msgid

import (
	"encoding/binary"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/keys"
	"umpire/events"
)

func TestAStampComesBackWholeOrNotAtAll(t *testing.T) {
	const day = 24 * time.Hour
	master, now := keys.Master("secret"), time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)
	stamp := Stamp{"0123456789ab", 30000, 300, now, now.Add(3 * day), Timeout{298, now.Add(-40 * day)}}
	id := stamp.Encode(master, "abcdefg")
	if got := Parse(master, id+".key@example.org"); got != stamp || len(id) > 60 {
		t.Errorf("%s, of %d characters, gives %+v", id, len(id), got)
	}
	for i := range id {
		for _, forged := range []string{id[:i], id[:i] + "7" + id[i+1:], strings.Replace(id, id[i:i+1], "", 1)} {
			if forged != id && Parse(master, forged+"@example.org") != (Stamp{}) {
				t.Errorf("%s was believed", forged)
			}
		}
	}
}

func TestAnIDOfTheFirstReleaseIsStillRead(t *testing.T) {
	master, now := keys.Master("secret"), time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)
	// Phase 3, that time, a deadline 60 seconds on, and no timeout.
	numbers := append(binary.AppendVarint([]byte{6}, now.Unix()), 120, 0, 0)
	id := "0123456789ab.63." + keys.Encoding.EncodeToString(numbers) + "abcdefg"
	id += master.Derive("stamp/%s", id)[:8]
	want := Stamp{"0123456789ab", 63, 3, now, now.Add(time.Minute), Timeout{0, now}}
	if got := Parse(master, id+"@example.org"); got != want {
		t.Errorf("%s gives %+v, and not %+v", id, got, want)
	}
}

func TestOnlyTheMasterKeyGivesANonce(t *testing.T) {
	n := events.Notice{Report: []byte("{}")}
	if one := Nonce(keys.Master("one"), "token", n); one == Nonce(keys.Master("other"), "token", n) {
		t.Errorf("the nonce is %s under any key", one)
	}
}
