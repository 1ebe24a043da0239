package judge

import (
	"time"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/events"
	"umpire/mailer"
)

// Address is the judge's own at the built-in post office.
const Address = datadir.PostOfficeAddress

// Policy is what the judge must know of its mail account. The zero Policy is
// that of the built-in post office.
type Policy struct {
	// Address is the judge's own, in lower case.
	Address string
	// NoPlus is set if mail to name+KEY@ does not arrive. A key then travels in
	// the Message-ID that a reply answers.
	NoPlus bool
	// MayCreate says who may create games. If it is nil, anyone may.
	MayCreate func(address string) bool
	// NamedCreators are those of them whom the host has named one by one.
	NamedCreators []string
	// Verify, if set, says why a mail is not signed for its sender's domain.
	Verify func(raw []byte, from string, arrived time.Time) error
	// VerifyIfSigned is for a judge with NoPlus, where a mail that passes needs no CONFIRM.
	// So unlike Verify, it must take no server's word for a signature.
	VerifyIfSigned func(raw []byte, from string, arrived time.Time) error
	// MaxKeylessPerDay bounds the answers to strangers' mail without a key, and as many to all
	// others', so that forgers cannot spend the account's quota. Zero is no bound.
	MaxKeylessPerDay int
}

func (p Policy) own() keys.Address { return keys.Address(p.Address) }

// replyAddress is the address that carries a key, or "" if none can.
func (p Policy) replyAddress(key string) string {
	if key == "" || p.NoPlus {
		return ""
	}
	return p.own().WithKey(key)
}

// messageID completes the local part of an id, for a reader who has that key, if any.
func (p Policy) messageID(local, key string) string {
	if key != "" && p.NoPlus {
		local += "." + key
	}
	return local + "@" + p.own().Domain()
}

// keysIn returns whatever in a letter might be a key.
func (p Policy) keysIn(letter mailer.Letter) (candidates []string) {
	for _, recipient := range letter.Recipients {
		candidates = append(candidates, p.own().KeyIn(recipient))
	}
	if p.NoPlus {
		candidates = append(candidates, keys.FindAll(letter.InReplyTo)...)
	}
	return candidates
}

// isPersonal is false for bounces, automatic replies and the judge's own mail.
func (p Policy) isPersonal(letter mailer.Letter) bool {
	return letter.Kind == mailer.KindLetter && letter.From != "" && !p.own().Matches(letter.From)
}

// readdress updates a notice that was written before the judge changed its
// address. The new account would refuse it, and halt all mail behind it.
func (p Policy) readdress(n *events.Notice) {
	if n.To != "" && n.From != p.Address {
		n.From, n.ReplyTo = p.Address, p.replyAddress(keys.Address(n.From).KeyIn(n.ReplyTo))
	}
}
