package keys

import "strings"

// Address is the judge's own, name@domain, in lower case. With plus-addressing,
// mail to name+KEY@domain reaches it too.
type Address string

// Domain is what follows the @.
func (a Address) Domain() string {
	_, domain, _ := strings.Cut(string(a), "@")
	return domain
}

// WithKey returns name+KEY@domain.
func (a Address) WithKey(key string) string { return strings.Replace(string(a), "@", "+"+key+"@", 1) }

// KeyIn returns the KEY of name+KEY@, or "". Any domain will do, since
// forwarding may change it.
func (a Address) KeyIn(recipient string) string {
	name, _, _ := strings.Cut(string(a), "@")
	local, _, _ := strings.Cut(recipient, "@")
	if key, ok := strings.CutPrefix(local, name+"+"); ok {
		return key
	}
	return ""
}

// Matches reports whether an address is a, with or without a key.
func (a Address) Matches(address string) bool {
	return address == string(a) || a.KeyIn(address) != "" && strings.HasSuffix(address, "@"+a.Domain())
}
