package judge

import (
	"crypto/hmac"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/gameindex"
	"umpire/cmd/umpire/internal/host/keys"
)

// LinkTo makes the judge's mails link to the web pages at that URL.
func (j *Judge) LinkTo(siteURL string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.siteURL = strings.TrimSuffix(siteURL, "/")
}

// privateSlug is a game's name and 128 bits that open its pages. They show only
// what an observer sees, so a forwarded report gives nothing more away.
func privateSlug(master keys.Master, game adjudicator.Summary) string {
	return fmt.Sprintf("%s.%.16x", gameindex.Called(game.Name), master.MAC("pages/%s/%d", game.ID, game.LinksEnded))
}

func (j *Judge) pagesURL(game adjudicator.Summary) string {
	return j.siteURL + "/games/" + privateSlug(j.master, game) + "/"
}

func (j *Judge) boardURL(game adjudicator.Summary) string { return j.pagesURL(game) + "board/" }

// PublicGames lists the games that anyone may find.
func (j *Judge) PublicGames() []adjudicator.Summary {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.DeleteFunc(j.index.Listed(), func(s adjudicator.Summary) bool { return !s.Public })
}

// GameBySlug returns a game by the slug in its link or, if it is public, by its
// name. It returns nil for a private game just as for none.
func (j *Judge) GameBySlug(slug string) (*adjudicator.Game, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	game, found := j.findSlug(slug)
	if !found {
		return nil, nil
	}
	g, err := j.wholeUnlocked(game.Name)
	if still, _ := j.findSlug(slug); still.Name != game.Name { // the link has ended meanwhile
		return nil, nil
	}
	return g, err
}

func (j *Judge) findSlug(slug string) (adjudicator.Summary, bool) {
	name, _, _ := strings.Cut(slug, ".")
	games, _ := j.index.Namesakes(name)
	return lo.Find(games, func(game adjudicator.Summary) bool {
		return game.Public && slug == gameindex.Called(game.Name) || hmac.Equal([]byte(slug), []byte(privateSlug(j.master, game)))
	})
}
