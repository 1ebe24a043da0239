package mailbox

import (
	"context"
	"regexp"

	"github.com/samber/lo"
)

var signInLink = regexp.MustCompile(`/board/sign-in#(\w+)`)

// mailKey names one mail of one address's.
type mailKey struct {
	address string
	uid     uint32
}

// TakeSignInLink returns the token of the link that comes to an address once ask has been
// called, or "" if none does. Its mail is then no longer listed, so that it hides no report.
func (p *Program) TakeSignInLink(ctx context.Context, address string, ask func() error) (token string, err error) {
	before, err := p.List(ctx, address)
	if err != nil {
		return "", err
	}
	if err := ask(); err != nil {
		return "", err
	}
	p.awaitDelivery(ctx)
	ctx = context.WithoutCancel(ctx) // what is still unsent may be for others
	after, err := p.List(ctx, address)
	if err != nil {
		return "", err
	}
	for _, e := range lo.Filter(after, func(e Entry, _ int) bool { return e.UID > lo.FirstOrEmpty(before).UID }) {
		m, err := p.Open(ctx, address, e.UID)
		if err != nil {
			return "", err
		}
		if link := signInLink.FindStringSubmatch(m.Text); link != nil {
			p.taken.Add(mailKey{address, e.UID}, struct{}{})
			return link[1], nil
		}
	}
	return "", nil
}
