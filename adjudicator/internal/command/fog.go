package command

import (
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/everyday"
	"umpire/adjudicator/internal/rules"
)

// Fog of war cannot be set once a game has started (FW-1), so no word about it may be lost before.

const fogWords = `\b(?:fog(?:ofwar)?|double[ -]?blind|hidden movement)\b`

var (
	namesFog   = regexp.MustCompile(`(?i)` + fogWords)
	namesDelay = regexp.MustCompile(`(?i)delay`)
	// gameWithFog parts a line such as "CREATE kota malaya, with fog of war".
	gameWithFog = regexp.MustCompile(`(?i)^((?:please )?(?:create|play) \S.*?),? (\(?(?:(?:and|but|with|without|no|not|using|in|under|the) )*` + fogWords + `.*)$`)
)

// cutFog parts a CREATE or a PLAY from the words about fog that follow it on its line.
func cutFog(line string) (game, fog Command, ok bool) {
	parts := gameWithFog.FindStringSubmatch(line)
	if parts == nil {
		return Command{}, Command{}, false
	}
	game = Parse(parts[1])
	return game, Command{Text: parts[2]}, game.Fits() && (game.Verb == Create || game.Verb == Play && !strings.EqualFold(game.Args, "it"))
}

// refuseUnreadFog holds back a mail that would start a game with a line about fog left
// unread, unless another of its lines settles the matter.
func (cl *Classifier) refuseUnreadFog(lines []Command) []Command {
	setsFog := func(c Command) bool {
		return c.Verb == Option && namesFog.MatchString(c.Args) && !namesDelay.MatchString(c.Args)
	}
	if !Any(lines, Start, Play) || cl.contextOf(lines).State&everyday.SettingUp == 0 || slices.ContainsFunc(lines, setsFog) {
		return lines
	}
	for i, c := range lines {
		if (c.Verb == Chat || c.Verb == Unclear) && namesFog.MatchString(c.Text) {
			lines[i] = Command{Verb: Unclear, Text: c.Text, Span: c.Span, Refusal: rules.Refuse("",
				"This line about fog was not understood, and fog cannot be set once the game has started. Write OPTION fog on, or OPTION fog off. Start a remark with #.")}
		}
	}
	return lines
}
