package mailtest

import (
	"bytes"
	"fmt"
	"net"
	"net/mail"
	"net/textproto"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// Slip is what an IMAP server does wrong with one mail.
type Slip string

// Slips that withhold a mail's content, but not its header.
const (
	NoData    Slip = "OK and no data"
	NilBody   Slip = "NIL for the body"
	EmptyBody Slip = "an empty body"
	OnlyUID   Slip = "nothing but the UID"
	Refused   Slip = "NO"
	HangsUp   Slip = "a dropped connection"
)

// Slips that withhold more.
const (
	OnlyEnvelope Slip = "NO, except for the envelope"
	AllEmpty     Slip = "listed, and then OK and no data for any part"
	Unlisted     Slip = "left out of a FETCH, with OK"
	AllRefused   Slip = "left out of a FETCH, with NO"
)

// Slips that withhold nothing.
const (
	None       Slip = ""
	FlagsFirst Slip = "unasked flags before each answer"
	UIDLast    Slip = "the UID after the body"
)

// Slips by which a mail goes.
const (
	Deleted          Slip = "deleted"
	DeletedMeanwhile Slip = "deleted after the listing"
)

// IMAP is a server with one folder.
type IMAP struct {
	Address string

	mu    sync.Mutex
	mails []*stored
}

type stored struct {
	uid  int
	raw  []byte
	time time.Time
	slip Slip
}

// NewIMAP starts a server, which takes any login.
func NewIMAP(t *testing.T) *IMAP {
	t.Helper()
	s := &IMAP{}
	s.Address = listen(t, s.serve)
	return s
}

// Add returns the UID of a new mail.
func (s *IMAP) Add(raw []byte, arrived time.Time, slip Slip) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mails = append(s.mails, &stored{len(s.mails) + 1, raw, arrived, slip})
	return len(s.mails)
}

// Set changes how a mail is answered.
func (s *IMAP) Set(uid int, slip Slip) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mails[uid-1].slip = slip
}

func (s *IMAP) serve(c net.Conn) {
	conn := textproto.NewConn(c)
	say(conn, "* OK [CAPABILITY IMAP4rev1] hello")
	for line, err := conn.ReadLine(); err == nil; line, err = conn.ReadLine() {
		tag, command, _ := strings.Cut(line, " ")
		verdict := s.answer(conn, command)
		if verdict == "" {
			return
		}
		say(conn, "%s %s", tag, verdict)
	}
}

const (
	ok = "OK done"
	no = "NO Some messages could not be FETCHed (Failure)"
)

// answer returns the command's verdict, or nothing to hang up.
func (s *IMAP) answer(conn *textproto.Conn, command string) (verdict string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	verdict = ok
	switch words := strings.Fields(command); {
	case words[0] == "LOGIN":
		return "OK [CAPABILITY IMAP4rev1] welcome"
	case words[0] == "EXAMINE":
		say(conn, "* %d EXISTS\r\n* OK [UIDVALIDITY 1] v\r\n* OK [UIDNEXT %d] n", len(s.mails), len(s.mails)+1)
	case strings.HasPrefix(command, "UID SEARCH"):
		found := []string{"* SEARCH"}
		for _, m := range s.inRange(words[len(words)-1]) {
			found = append(found, strconv.Itoa(m.uid))
		}
		say(conn, "%s", strings.Join(found, " "))
	case strings.HasPrefix(command, "UID FETCH"):
		for _, m := range s.inRange(words[2]) {
			if v := m.fetch(conn, command); v != ok {
				verdict = v
			}
		}
	}
	return verdict
}

// inRange takes N or N:*.
func (s *IMAP) inRange(set string) (mails []*stored) {
	text, _, toEnd := strings.Cut(set, ":")
	first, _ := strconv.Atoi(text)
	for _, m := range s.mails {
		if m.slip != Deleted && (m.uid == first || toEnd && m.uid > first) {
			mails = append(mails, m)
		}
	}
	return mails
}

func (m *stored) fetch(conn *textproto.Conn, command string) (verdict string) {
	send := func(items string) { say(conn, "* %d FETCH (UID %[1]d%s)", m.uid, items) }
	if m.slip == FlagsFirst {
		send(` FLAGS (\Seen)`)
	}
	switch {
	case m.slip == Unlisted:
	case m.slip == AllRefused:
		return no
	case strings.Contains(command, "INTERNALDATE"):
		send(fmt.Sprintf(" RFC822.SIZE %d INTERNALDATE %q", len(m.raw), m.time.Format("02-Jan-2006 15:04:05 -0700")))
	case m.slip == AllEmpty:
	case strings.Contains(command, "ENVELOPE"):
		send(m.envelope())
	case m.slip == OnlyEnvelope:
		return no
	case strings.Contains(command, "[HEADER]"):
		header, _, _ := bytes.Cut(m.raw, []byte("\r\n\r\n"))
		send(fmt.Sprintf(" BODY[HEADER] {%d}\r\n%s\r\n\r\n", len(header)+4, header))
	default:
		return m.fetchBody(conn, send)
	}
	return ok
}

func (m *stored) fetchBody(conn *textproto.Conn, send func(items string)) (verdict string) {
	switch body := fmt.Sprintf("BODY[] {%d}\r\n%s", len(m.raw), m.raw); m.slip {
	case NoData:
	case DeletedMeanwhile:
		m.slip = Deleted
	case NilBody:
		send(" BODY[] NIL")
	case EmptyBody:
		send(` BODY[] ""`)
	case OnlyUID:
		send("")
	case Refused:
		return no
	case HangsUp:
		return ""
	case UIDLast:
		say(conn, "* %d FETCH (%s UID %[1]d)", m.uid, body)
	default:
		send(" " + body)
	}
	return ok
}

func (m *stored) envelope() string {
	from := "NIL"
	if parsed, err := mail.ReadMessage(bytes.NewReader(m.raw)); err == nil {
		name, domain, _ := strings.Cut(strings.Trim(parsed.Header.Get("From"), "<>"), "@")
		from = fmt.Sprintf("((NIL NIL %q %q))", name, domain)
	}
	return " ENVELOPE (NIL NIL " + from + " NIL NIL NIL NIL NIL NIL NIL)"
}
