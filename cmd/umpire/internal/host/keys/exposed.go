package keys

import (
	"slices"
	"strings"

	"umpire/cmd/umpire/internal/host/record"
)

// Holder is one person in one game.
type Holder struct{ Game, Address string }

// ReplaceExposed takes a key or a ticket that was in a mail to those readers. Unless all
// of them are its holder, it proves nothing from now on, and the holder gets a new key.
// Their aliases and the requests that wait for CONFIRM stay, so that no order is lost.
func (r Ring) ReplaceExposed(key string, readers []string) (holder Holder, others []string) {
	g, ok := r.lookUp(key)
	if !ok || g.Exposed || g.undoesMove() {
		return Holder{}, nil
	}
	p := r.person(g.Game, g.Address)
	others = slices.DeleteFunc(slices.Clone(readers), func(reader string) bool {
		return SameMailbox(reader, g.Address) || slices.Contains(p.Aliases, reader)
	})
	if len(others) == 0 {
		return Holder{}, nil
	}
	r.markExposed(record.Ticket + key)
	r.markExposed(record.Key + p.Key)
	p.Key, p.Replaced = "", p.Replaced+1
	r.putPerson(g.Game, g.Address, p)
	return Holder{g.Game, g.Address}, others
}

func (r Ring) markExposed(recordKey string) {
	var g grant
	if r.Records.Get(recordKey, &g) {
		g.Exposed = true
		r.Records.Put(recordKey, g)
	}
}

// SameMailbox reports whether two addresses differ at most in a +tag.
func SameMailbox(a, b string) bool { return withoutTag(a) == withoutTag(b) }

func withoutTag(address string) string {
	local, domain, _ := strings.Cut(address, "@")
	name, _, _ := strings.Cut(local, "+")
	return name + "@" + domain
}
