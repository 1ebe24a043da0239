package web

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

var (
	// withAtSign finds all that may be an address, which a gamemaster can type into a
	// reason, or a Message-ID, which can hold its sender's address and is a seat's
	// luck. Its groups are the start of a line of luck, and the domain.
	withAtSign = regexp.MustCompile(`(luck \d+ [^\s:]+: )?[^\s<>"'@]+@(\[[^\s<>\]]+\]|[\pL\pN](?:[\pL\pM\pN._-]*[\pL\pM\pN])?)`)
	// mailDomain tells "example.org" from what follows the sign in "3 inf@2" and "attack@1.5:1".
	mailDomain = regexp.MustCompile(`(?i)\.\pL|^\d+(\.\d+){3}$|^\[|^localhost$`)
)

// blankAddresses takes the mail addresses out of a page of a game with these people.
func blankAddresses(page []byte, people []string) []byte {
	return withAtSign.ReplaceAllFunc(page, func(match []byte) []byte {
		groups := withAtSign.FindSubmatch(match)
		luck, domain := groups[1], groups[2]
		inUse := func(address string) bool { return strings.HasSuffix(address, "@"+string(bytes.ToLower(domain))) }
		if luck == nil && !mailDomain.Match(domain) && !slices.ContainsFunc(people, inUse) {
			return match
		}
		return slices.Concat(luck, []byte("[address]"))
	})
}
