package judge

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/gameindex"
	"umpire/cmd/umpire/internal/host/ratelimit"
	"umpire/cmd/umpire/internal/host/signin"
)

// The limits on sign-in mails to one address. Anyone who has a game's link can have them sent.
const (
	MaxSignInsPerHour = 3
	MaxSignInsPerDay  = 8
)

// ErrNoGame is the answer to a slug that opens no game's pages.
var ErrNoGame = errors.New("there is no such game, or it is private")

// ErrNoPlayer is the answer to an address that has no seat in the game.
var ErrNoPlayer = errors.New("the address does not play in this game")

// Visit is a game as someone finds it who opens its board.
type Visit struct {
	Game *adjudicator.Game
	// Slugs has every slug that opens the game.
	Slugs []string
	// Player is who is signed in, or "" for nobody.
	Player string
	// MailTo is where orders go. HasKey is set if it holds the player's key.
	MailTo string
	HasKey bool
	// CanSignIn is set if mails link to the pages, and TLS if they do so by HTTPS.
	CanSignIn, TLS bool

	summary adjudicator.Summary
}

// Visit returns the game of a slug, and who holds that session, if anyone does.
func (j *Judge) Visit(slug, session string, now time.Time) (Visit, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	v, err := j.visit(slug)
	// Until a restore has read its mail again, it may not know of a NEW KEY.
	if err != nil || j.history != nil {
		return v, err
	}
	t := j.begin(now)
	if holder := t.signIns().Holder(v.summary.Name, session); v.isPlayer(holder) {
		// A key that is not yet stored would not work. The player's next mail will bring it.
		keyed := j.policy.replyAddress(t.keys.IssuedKey(v.summary.Name, holder))
		v.Player, v.MailTo, v.HasKey = holder, cmp.Or(keyed, v.MailTo), keyed != ""
	}
	return v, t.records.Err()
}

func (j *Judge) visit(slug string) (Visit, error) {
	game, found := j.findSlug(slug)
	if !found {
		return Visit{}, ErrNoGame
	}
	v := Visit{
		Game: j.games.Get(game.Name), Slugs: []string{privateSlug(j.master, game)},
		MailTo: j.policy.Address, CanSignIn: j.siteURL != "", TLS: strings.HasPrefix(j.siteURL, "https:"), summary: game,
	}
	if game.Public {
		v.Slugs = append(v.Slugs, gameindex.Called(game.Name))
	}
	if v.Game != nil {
		return v, nil
	}
	if _, err := j.wholeUnlocked(game.Name); err != nil {
		return Visit{}, err
	}
	return j.visit(slug) // a mail may have changed the game meanwhile
}

func (v Visit) isPlayer(address string) bool {
	return slices.Contains(v.Game.Summary().Players, address)
}

func (t *tx) signIns() signin.Tx { return signin.Tx{Keys: t.keys} }

// MailSignInLink sends a link to an address, if that plays in the game and no limit
// is reached. Its result does not say whether it did.
func (j *Judge) MailSignInLink(slug, address string, now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	v, err := j.visit(slug)
	if err != nil || !v.CanSignIn || !v.isPlayer(address) {
		return err
	}
	t, game := j.begin(now), v.summary
	if !t.limits.Allow(signInQuotas(j.policy, game.Name, address)...) {
		j.log.Warn("sign-in link withheld: too many", "game", game.Name, "to", address)
		return nil
	}
	// A browser sends no server what follows the #, so no log or Referer has the token.
	link := j.boardURL(game) + "sign-in#" + t.signIns().IssueLink(game.Name, address)
	// As mail of no game, it goes after all reports, and takes nothing of the game's share.
	t.enqueue(adjudicator.Summary{}, adjudicator.Outgoing{To: address, Report: signInMail(gameindex.Called(game.Name), link)}, "")
	return t.commit()
}

func signInQuotas(policy Policy, game, address string) []ratelimit.Quota {
	quotas := []ratelimit.Quota{ratelimit.Hourly("sign-in hour/"+address, MaxSignInsPerHour), ratelimit.Daily("sign-in day/"+address, MaxSignInsPerDay)}
	if all := (policy.MaxKeylessPerDay + 3) / 4; all > 0 {
		quotas = append(quotas, ratelimit.Daily("sign-ins", all), ratelimit.Daily("sign-ins/"+game, (all+1)/2))
	}
	return quotas
}

func signInMail(game, link string) view.Report {
	return view.Report{
		Subject: "[" + game + "] Sign in to the board",
		Sections: []view.Section{{Blocks: []view.Block{
			{Text: "This link works once, within " + adjudicator.FormatLength(signin.LinkLife) + ". " +
				"Whoever uses it can see and write your orders, so do not forward this mail."},
			{Text: "If you did not ask for it, you need do nothing."},
		}}},
		Button: &view.Button{Label: "Sign in", URL: link},
	}
}

// SignIn spends a link, and returns the token of its session. If the link is at
// fault, the error is one of package signin's.
func (j *Judge) SignIn(slug, link string, now time.Time) (session string, err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	game, found := j.findSlug(slug)
	if !found {
		return "", ErrNoGame
	}
	t := j.begin(now)
	if session, err = t.signIns().Redeem(game.Name, link); err != nil {
		return "", cmp.Or(t.records.Err(), err)
	}
	return session, t.commit()
}

// SignInUnproven begins a player's session with no link. It is only for a visitor who
// can read that player's mail anyway.
func (j *Judge) SignInUnproven(slug, address string, now time.Time) (session string, err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	v, err := j.visit(slug)
	if err != nil || !v.isPlayer(address) {
		return "", cmp.Or(err, ErrNoPlayer)
	}
	t := j.begin(now)
	session = t.signIns().Begin(v.summary.Name, address)
	return session, t.commit()
}

// SignOut ends a session of the game of that slug.
func (j *Judge) SignOut(slug, session string, now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	game, _ := j.findSlug(slug)
	t := j.begin(now)
	if t.signIns().Holder(game.Name, session) == "" {
		return t.records.Err() // so no stranger makes the judge write
	}
	t.signIns().End(session)
	return t.commit()
}
