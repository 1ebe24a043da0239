package adjudicator

import (
	"regexp"
	"strings"
	"unicode"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Line is one line of a mail, without what the sender's client quoted.
type Line struct {
	// Text is the line made plain for reading as a command. Typed is as the
	// sender wrote it, for press; if it is empty, Text serves.
	Text  string `json:"text"`
	Typed string `json:"typed,omitempty"`
}

// command is a line that is not blank, and any press that belongs to it.
type command struct {
	// verb is nil for a line that is none of the table's commands.
	verb *verb
	text string
	args string
	// shouted is set if the verb is in capitals, which marks it as no chat.
	shouted bool
	// follows is set if no blank line stands before it.
	follows bool

	press []Line
	// unclosed is set if no END PRESS ends the press.
	unclosed bool

	// refusal is set if the line looks like a mistyped command or order.
	refusal error
	// held is the request that the line comes from, if CONFIRM released it.
	held *Held

	// passage is set for a line of another program's record, and for each order
	// that is made of it.
	passage *rules.Passage
}

var (
	comment  = regexp.MustCompile(`(^|\s)(#|//).*`)
	thisMail = shape(`((please|only|first|this|these|it|my|the|orders|mail)\W*)*`)
	endPress = regexp.MustCompile(`(?i)^end[ -]?(of )?(press|broadcast)$`)
)

// scan splits a mail into commands, as far as that can be done without a game.
func scan(mail []Line) []command {
	var commands []command
	follows := false
	for i := 0; i < len(mail); i++ {
		c := readCommand(mail[i])
		c.follows, follows = follows, c.text != ""
		switch {
		case c.text == "":
			continue
		case c.is("END"):
			return commands
		case c.isPress():
			i += c.takePress(mail[i+1:])
		case c.verb != nil && c.verb.prefix && c.args != "":
			// CHECK MOVE ... is CHECK, and then the order.
			rest := readCommand(Line{Text: c.args})
			switch {
			case c.shouted || rest.verb != nil || strings.ContainsFunc(c.args, unicode.IsDigit):
				commands, c = append(commands, command{verb: c.verb, text: c.verb.word}), rest
			case c.verb.tries: // it may be chat, but to ignore it could roll dice
				c.refusal = rules.Refuse("", "To try a mail without filing it, put %s on a line of its own. Start a remark with #.", c.verb.word)
			default:
				c.verb = nil
			}
		}
		commands = append(commands, c)
	}
	return commands
}

// readCommand finds the verb that a line begins with. A verb that is not in
// capitals counts only if what follows fits it: "Done for tonight" is chat.
func readCommand(line Line) command {
	if strings.ContainsAny(line.Text, "#/") { // the pattern is slow to find nothing
		line.Text = comment.ReplaceAllString(line.Text, "")
	}
	words := strings.Fields(line.Text)
	c := command{text: strings.Join(words, " ")}
	if len(words) > 1 && (strings.EqualFold(words[0], "SET") || strings.EqualFold(words[0], "please")) { // SET WAIT, as at the Diplomacy judges
		words = words[1:]
	}
	for n := min(2, len(words)); n > 0; n-- {
		typed := strings.TrimRight(strings.Join(words[:n], " "), ":,!?.")
		v := verbsByWord[strings.ToUpper(typed)]
		if v == nil {
			continue
		}
		args, shouted := strings.Join(words[n:], " "), typed == strings.ToUpper(typed)
		if v.args == nil && pleasantry.MatchString(args) || v.tries && thisMail.MatchString(args) {
			args = ""
		}
		if asking := strings.HasSuffix(c.text, "?") && !v.asks && !v.prose && !v.tries && v.word != "PRESS"; shouted || v.fits(args) && !asking {
			c.verb, c.args, c.shouted = v, args, shouted
		}
		break
	}
	return c
}

func (c command) is(word string) bool { return c.verb != nil && c.verb.word == word }

func (c command) isPress() bool { return c.is("PRESS") || c.is("BROADCAST") }

// takePress takes the lines of a message, and returns how many it used up. An
// END PRESS that comes after the start of another message is that one's. With
// none, END serves.
func (c *command) takePress(rest []Line) int {
	end, fallback := len(rest), -1
	for i, line := range rest {
		next := readCommand(line)
		if endPress.MatchString(next.text) {
			c.press = rest[:i]
			return i + 1
		}
		if next.isPress() && (next.shouted || next.is("PRESS")) {
			end = i
			break
		}
		if fallback < 0 && next.is("END") {
			fallback = i
		}
	}
	if fallback < 0 {
		c.press, c.unclosed = rest[:end], true
		return end
	}
	if c.press, c.unclosed = rest[:fallback], true; strings.EqualFold(rest[fallback].Text, "END") {
		return fallback + 1
	}
	return fallback // SIGNOFF, which also stops the reading
}

// lines writes the command out again, so that scanning gives it back.
func (c command) lines() []Line {
	if c.passage != nil && c.verb != recordVerb {
		return nil // its record gives it back
	}
	written := []Line{{Text: c.text}}
	if c.isPress() {
		if written = append(written, c.press...); !c.unclosed {
			written = append(written, Line{Text: "END PRESS"})
		}
	}
	return append(written, Line{})
}

func (c command) hasBlank() bool { return strings.Contains(c.text, view.Blank) }

// GameNamed returns the game that a mail's lines name with GAME, CREATE, JOIN
// or OBSERVE, or "" if they name none. Unless it is firm, the line may be chat
// such as "Game on", and counts only if there is such a game.
func GameNamed(mail []Line) (name string, firm bool) {
	for i, c := range scan(mail) {
		if named := c.gameName(); named != "" && (c.shouted || i == 0 && c.is("CREATE")) {
			return named, true
		} else if name == "" {
			name = named
		}
	}
	return name, false
}

func (c command) gameName() string {
	if c.verb == nil || !c.verb.namesGame {
		return ""
	}
	name, _, _ := strings.Cut(c.args, " ")
	return strings.ToLower(strings.Trim(name, "[]\"'"))
}
