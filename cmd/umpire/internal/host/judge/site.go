package judge

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator"
)

// LinkTo makes the judge's mails link to the web pages at that address.
func (j *Judge) LinkTo(site string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.site = strings.TrimSuffix(site, "/")
}

// handle is a game's name and 128 bits that open its pages. They show only
// what an observer sees, so a forwarded report gives nothing more away.
func (j *Judge) handle(game adjudicator.Summary) string {
	mac := hmac.New(sha256.New, j.master)
	fmt.Fprintf(mac, "pages/%s/%d", game.ID, game.LinksEnded)
	return game.Name + "." + hex.EncodeToString(mac.Sum(nil)[:16])
}

func (j *Judge) link(game adjudicator.Summary) string {
	if j.site == "" {
		return ""
	}
	return j.site + "/games/" + j.handle(game) + "/"
}

// PublicGames lists the games that anyone may find.
func (j *Judge) PublicGames() []adjudicator.Summary {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.DeleteFunc(j.summaries(), func(s adjudicator.Summary) bool { return !s.Public })
}

// Visit returns a game by the handle in its link or, if it is public, by its
// name. It returns nil for a private game just as for none.
func (j *Judge) Visit(handle string) (*adjudicator.Game, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	name, _, _ := strings.Cut(handle, ".")
	game, exists := j.index[name]
	if opens := game.Public && handle == name || hmac.Equal([]byte(handle), []byte(j.handle(game))); !exists || !opens {
		return nil, nil
	}
	return j.game(name)
}
