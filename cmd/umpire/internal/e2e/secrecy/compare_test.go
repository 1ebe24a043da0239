package secrecy

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/host/msgid"
	"umpire/events"
	"umpire/mailer"
)

var hashShape = regexp.MustCompile(`[0-9a-f]{64}`)

func hmacOf(key []byte, text string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(text))
	return mac.Sum(nil)
}

// transcript is what the others got in one world. To a reader without its key, an
// HMAC shows only whether it is one that they have seen before. So a value that is
// found to be one is replaced by its place among those seen, and all else stays.
type transcript struct {
	*world
	// seals has each event's, and hidden the values that would open them.
	seals  map[string]bool
	hidden map[string]string
	seen   map[string]int
}

func newTranscript(w *world) *transcript {
	tr := &transcript{world: w, seals: map[string]bool{}, hidden: map[string]string{}, seen: map[string]int{}}
	var key []byte
	var id string
	phases := 0
	for _, e := range w.log() {
		var data struct{ ID, Key string }
		_ = json.Unmarshal(e.Data, &data) // other types use these names for other things
		switch e.Type {
		case "game.created", "game.imported":
			id = data.ID
		case "phase.opened":
			phases++
		case "log.keyed":
			key = hmacOf(w.master, fmt.Sprintf("seal/%s/%d/", id, phases))
			if tr.hidden[data.Key] = "the key of the seals"; data.Key != hex.EncodeToString(key) {
				w.t.Errorf("the key in event %d does not come from the master key", e.Number)
			}
		}
		if e.Number <= w.exported {
			key = nil // the players have it, so its seals hide nothing
			continue
		}
		tr.hidden[e.Hash.String()] = fmt.Sprint("the hash of event ", e.Number)
		if key != nil {
			tr.seals[hex.EncodeToString(hmacOf(key, string(e.Hash[:])))] = true
		}
	}
	return tr
}

func (tr *transcript) name(value string) string {
	if _, ok := tr.seen[value]; !ok {
		tr.seen[value] = len(tr.seen)
	}
	return fmt.Sprint("HMAC#", tr.seen[value])
}

func (tr *transcript) text(s sight) string {
	text := s.page
	if n := s.notice; text == "" {
		n.ID, n.MessageID = 0, tr.messageID(n.MessageID) // checkComposed shows that no mail has the ID
		data, err := json.Marshal(n)
		check(tr.t, err)
		text = string(data)
	}
	diceSecret := hex.EncodeToString(hmacOf(tr.master, fmt.Sprintf("dice/%s/%d", s.game.ID, s.game.Phase)))
	if strings.Contains(text, diceSecret) {
		tr.t.Fatalf("after %s, %q is shown the secret of the open phase's dice", s.step, s.notice.To)
	}
	return hashShape.ReplaceAllStringFunc(text, func(value string) string {
		if what := tr.hidden[value]; what != "" {
			tr.t.Fatalf("after %s, %q is shown %s", s.step, s.notice.To, what)
		}
		if tr.seals[value] {
			return tr.name(value)
		}
		return value
	})
}

// messageID keeps all of a stamped id but its nonce and signature, which package
// msgid derives from the master key, and the log's length, which must be under a pad.
func (tr *transcript) messageID(id string) string {
	stamp := msgid.Parse(tr.master, id)
	if stamp.Thread == "" {
		return id
	}
	local, domain, _ := strings.Cut(id, "@")
	parts := strings.Split(local, ".")
	pad := int64(binary.BigEndian.Uint32(hmacOf(tr.master, "events/"+parts[2])) % (1 << 25))
	if want := strconv.FormatInt(10*36*36*36*36+(int64(stamp.Events)^pad), 36); parts[1] != want {
		tr.t.Fatalf("%s does not hide that the log has %d events", id, stamp.Events)
	}
	const nonceAndSignature = 15
	plain := len(parts[2]) - nonceAndSignature
	parts[1], parts[2] = tr.name(parts[1]+parts[2]), parts[2][:plain]+tr.name(parts[2][plain:])
	return strings.Join(parts, ".") + "@" + domain
}

// compare wants the others to have got the same in two worlds whose logs differ.
func compare(t *testing.T, plain, busy *world) {
	t.Helper()
	if a, b := plain.log(), busy.log(); a[len(a)-1].Hash == b[len(b)-1].Hash {
		t.Fatal("the games do not differ")
	}
	a, b := newTranscript(plain), newTranscript(busy)
	for i := range min(len(a.shown), len(b.shown)) {
		if one, other := a.text(a.shown[i]), b.text(b.shown[i]); one != other {
			at := 0
			for at < min(len(one), len(other)) && one[at] == other[at] {
				at++
			}
			at = max(0, at-200)
			t.Fatalf("after %s, %q can tell the games apart:\n%.600s\n%.600s", a.shown[i].step, a.shown[i].notice.To, one[at:], other[at:])
		}
	}
	if len(a.shown) != len(b.shown) {
		t.Fatalf("the others got %d things in one game, and %d in the other", len(a.shown), len(b.shown))
	}
	checkComposed(t, busy.last[olga])
}

// checkComposed shows that a mail, with its headers, has nothing of its notice's
// place in the outbox, which counts everybody's mail.
func checkComposed(t *testing.T, n events.Notice) {
	t.Helper()
	n.Report = json.RawMessage(`{"subject":"A report with no map to draw"}`)
	one, err := mailer.Compose(n)
	check(t, err)
	n.ID++
	other, err := mailer.Compose(n)
	check(t, err)
	if !bytes.Equal(one, other) {
		t.Errorf("a mail shows its place in the outbox:\n%s", one)
	}
}
