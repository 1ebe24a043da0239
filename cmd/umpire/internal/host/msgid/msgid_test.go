package msgid

import (
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/keys"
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
