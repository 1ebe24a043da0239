package adjudicator

import (
	"regexp"
	"strings"

	"umpire/adjudicator/internal/rules"
)

// role is who may use a command.
type role int

const (
	anyone   role = iota
	member        // whoever gets the game's mail
	player        // holds a seat, or is an official who writes FOR one
	official      // the gamemaster or a deputy
)

// verb is one of the table's commands.
type verb struct {
	word     string
	synonyms []string
	who      role
	// args is the shape of what follows the word, and nil if nothing does.
	args *regexp.Regexp
	// usage and help are what HELP says of it.
	usage, help string
	run         func(*reading, command) error

	// asks marks a question. It is answered last, and its refusal is no doubt.
	asks bool
	// files marks a command that acts on the orders of the open phase.
	files bool
	// last marks a command that waits until the mail's orders are filed.
	last bool
	// present marks an official's command on the open phase or its position.
	present bool
	// prefix marks a command that may stand before another on the same line.
	prefix bool
	// tries marks a command that makes the mail a trial.
	tries bool
	// prose marks a command that ends in free text, which may be wrapped.
	prose     bool
	namesGame bool
}

func (v *verb) fits(args string) bool {
	if v.args == nil {
		return args == ""
	}
	return v.args.MatchString(args)
}

func shape(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?i)^(?:` + pattern + `)$`) }

var (
	pleasantry = shape(`(please|thanks|thank you|cheers|now)[!. ]*`)
	anyWords   = shape(`.*`)
	someWords  = shape(`.+`)
	fewWords   = shape(`(\S+( \S+){0,3})?`)
	oneWord    = shape(`\S+`)
	anAddress  = shape(`.*@.*`)
	aNumber    = shape(`(\S+ )?\d.*`)
	aLength    = shape(`(by )?(\d|an? |none).*`)
	aYesOrNo   = shape(`|yes|no|off`)
)

func saysYes(args string) bool { return args == "" || strings.EqualFold(args, "yes") }

// orderVerb stands for all of a family's orders.
var orderVerb = &verb{word: "ORDER", who: player, args: anyWords, files: true}

// verbs is filled by init, because HELP, which is in it, reads it.
var (
	verbs       []*verb
	verbsByWord = map[string]*verb{}
)

func init() {
	orderVerb.run = (*reading).order
	verbs = append(append(append(openVerbs(), memberVerbs()...), playerVerbs()...), officialVerbs()...)
	for _, v := range verbs {
		for _, word := range append([]string{v.word}, v.synonyms...) {
			verbsByWord[word] = v
		}
	}
}

// done is the run of a command that has done its work before any is run.
func done(*reading, command) error { return nil }

func openVerbs() []*verb {
	return []*verb{
		{word: "HELP", args: fewWords, asks: true, run: (*reading).help,
			usage: "HELP [topic]", help: "explains a command, an order or a table"},
		{word: "RULE", synonyms: []string{"RULES"}, args: shape(`([a-z]{2}\W?\d+\W*)*`), asks: true, run: (*reading).rule,
			usage: "RULE HX-4", help: "quotes a rule; alone, it lists them"},
		{word: "SCENARIOS", asks: true, run: (*reading).scenarios,
			usage: "SCENARIOS", help: "lists what can be played here"},
		{word: "LIST", synonyms: []string{"GAMES", "LIST GAMES"}, asks: true, run: (*reading).listGames,
			usage: "LIST", help: "lists your games, and those with a free seat"},
		{word: "CREATE", args: shape(`\S+ \S+`), namesGame: true, run: (*reading).create,
			usage: "CREATE game scenario", help: "sets up a game, with you as its gamemaster"},
		{word: "JOIN", args: shape(`\S+( \S+)?`), namesGame: true, run: (*reading).join,
			usage: "JOIN game [seat]", help: "takes a free seat"},
		{word: "OBSERVE", synonyms: []string{"WATCH"}, args: oneWord, namesGame: true, run: (*reading).observe,
			usage: "OBSERVE game", help: "sends you a game's public reports"},
		{word: "GAME", args: oneWord, namesGame: true, run: done,
			usage: "GAME name", help: "says which game is meant, in a mail that is no reply"},
		{word: "CONFIRM", synonyms: []string{"CONFIRMED"}, asks: true, run: (*reading).nothingToConfirm,
			usage: "CONFIRM", help: "carries out what the judge has asked you about"},
		{word: "END", synonyms: []string{"SIGNOFF", "SIGN OFF"}, run: done,
			usage: "END", help: "stops the reading; so does the end of the mail"},
	}
}

func memberVerbs() []*verb {
	question := func(q rules.Question) func(*reading, command) error {
		return func(r *reading, c command) error { return r.inquire(q, c.args) }
	}
	return allFor(member, []*verb{
		{word: "STATUS", args: fewWords, asks: true, run: question(rules.AskStatus),
			usage: "STATUS [unit]", help: "shows the position, or what one unit can do"},
		{word: "MAP", args: fewWords, asks: true, run: question(rules.AskMap),
			usage: "MAP [place]", help: "sends the map, or a close-up"},
		{word: "ODDS", args: anyWords, asks: true, run: question(rules.AskOdds),
			usage: "ODDS place with units", help: "works out an attack's chances"},
		{word: "HISTORY", asks: true, run: (*reading).history,
			usage: "HISTORY", help: "lists the phases and what the gamemaster has done"},
		{word: "REPLAY", args: shape(`((turn|phase) )?\d*`), asks: true, run: (*reading).replay,
			usage: "REPLAY turn | PHASE n", help: "shows a past turn or phase again"},
		{word: "RESEND", asks: true, run: (*reading).resend,
			usage: "RESEND", help: "sends the latest report again"},
		{word: "RULINGS", asks: true, run: (*reading).book,
			usage: "RULINGS", help: "lists the game's options, clarifications and disputes"},
		{word: "DICE", asks: true, run: (*reading).luckSoFar,
			usage: "DICE", help: "compares each side's hits with what the odds promised"},
		{word: "TIMEZONE", synonyms: []string{"TIME ZONE", "TZ"}, args: fewWords, run: (*reading).timezone,
			usage: "TIMEZONE Europe/London", help: "shows and reads your dates in that zone"},
		{word: "ADDRESS", args: anAddress, run: (*reading).moveHouse,
			usage: "ADDRESS new@example.org", help: "moves you to another address, once it confirms"},
		{word: "NEW KEY", synonyms: []string{"NEWKEY"}, run: (*reading).newKey,
			usage: "NEW KEY", help: "makes the reply address of all earlier mails useless"},
		{word: "LEAVE", last: true, synonyms: []string{"UNSUBSCRIBE"}, run: (*reading).leave,
			usage: "LEAVE", help: "stops observing, steps down, or frees a seat before the start"},
		{word: "PRESS", args: shape(`to .+`), run: (*reading).press,
			usage: "PRESS TO seat|allies|gamemaster", help: "sends the lines up to END PRESS"},
		{word: "BROADCAST", args: anyWords, run: (*reading).press,
			usage: "BROADCAST", help: "sends the lines up to END PRESS to everyone"},
		{word: "AS", args: shape(`\S+`), run: (*reading).actAs,
			usage: "AS seat", help: "says which of your seats the next lines are for"},
	})
}

func playerVerbs() []*verb {
	return allFor(player, []*verb{
		{word: "DONE", synonyms: []string{"ALL DONE", "END TURN", "NOWAIT"}, files: true, run: (*reading).intend,
			usage: "DONE", help: "makes the orders on file final"},
		{word: "PASS", files: true, run: (*reading).intend,
			usage: "PASS", help: "ends your turn with no orders"},
		{word: "WAIT", synonyms: []string{"NOT DONE"}, files: true, run: (*reading).intend,
			usage: "WAIT", help: "takes DONE back"},
		{word: "CHECK", synonyms: []string{"PREDICT"}, args: anyWords, prefix: true, tries: true, run: done,
			usage: "CHECK", help: "tries this mail's orders, and files nothing"},
		{word: "ADD", args: anyWords, prefix: true, files: true, run: (*reading).add,
			usage: "ADD", help: "adds this mail's orders to the file, even if it repeats most of it"},
		{word: "CANCEL", args: aNumber, files: true, run: (*reading).cancel,
			usage: "CANCEL 12.3", help: "drops the order of that number"},
		{word: "CLEAR", synonyms: []string{"CANCEL ALL", "CLEAR ALL", "CLEAR ORDERS"}, files: true, run: (*reading).clearAll,
			usage: "CLEAR", help: "drops all your orders"},
		{word: "AHEAD", args: anyWords, prefix: true, run: (*reading).goAhead,
			usage: "AHEAD", help: "files the next lines for your next turn"},
		{word: "STANDING", synonyms: []string{"STANDING ORDER", "STANDING ORDERS"}, args: anyWords, run: (*reading).standing,
			usage: "STANDING ...", help: "sets a secret standing order; alone, it lists them"},
		{word: "LUCK", args: someWords, run: (*reading).luck,
			usage: "LUCK any words", help: "mixes your words into this phase's dice"},
		{word: "DISPUTE", last: true, args: aNumber, prose: true, run: (*reading).dispute,
			usage: "DISPUTE 12.3 reason", help: "sends the gamemaster the file on a ruling"},
		{word: "ABSENT", synonyms: []string{"ABSENCE", "AWAY"}, args: shape(`.*(\d|day|to |until ).*|no|none|off|cancel`), run: (*reading).absent,
			usage: "ABSENT 15 Jan TO 22 Jan", help: "stops your clock for those days; ABSENT NO ends that"},
		{word: "DRAW", last: true, args: aYesOrNo, run: (*reading).offer,
			usage: "DRAW [NO]", help: "offers or accepts a draw, or takes that back"},
		{word: "CONCEDE", last: true, args: aYesOrNo, run: (*reading).offer,
			usage: "CONCEDE [NO]", help: "gives the game up, once your whole side does"},
		{word: "RESIGN", last: true, run: (*reading).resign,
			usage: "RESIGN", help: "frees your seat for somebody else"},
		{word: "PROPOSE", args: someWords, prose: true, run: (*reading).propose,
			usage: "PROPOSE command", help: "puts a gamemaster's command to all players"},
		{word: "AGREE", last: true, synonyms: []string{"AGREED"}, args: shape(`\d*`), run: (*reading).agree,
			usage: "AGREE", help: "agrees to the open proposal"},
		{word: "DISAGREE", last: true, run: (*reading).disagree,
			usage: "DISAGREE", help: "ends the open proposal"},
	})
}

func officialVerbs() []*verb {
	return allFor(official, []*verb{
		{word: "SEAT", args: shape(`\S+ .+`), run: (*reading).seat,
			usage: "SEAT seat address|STAND-IN", help: "fills a seat, or replaces its player"},
		{word: "OPTION", args: shape(`\S+( \S+)?`), run: (*reading).option,
			usage: "OPTION name value", help: "sets one of the scenario's options"},
		{word: "DEPUTY", args: anAddress, run: (*reading).deputy,
			usage: "DEPUTY address [OFF]", help: "shares your powers, or takes them back"},
		{word: "PUBLISH", args: aYesOrNo, run: (*reading).publish,
			usage: "PUBLISH [NO]", help: "lets anyone find the game's web pages"},
		{word: "START", synonyms: []string{"START GAME"}, run: (*reading).start,
			usage: "START", help: "opens the first phase"},
		{word: "PACE", args: aLength, run: (*reading).setPace,
			usage: "PACE 3d", help: "sets the time for each seat's turn"},
		{word: "GRACE", args: aLength, run: (*reading).setPace,
			usage: "GRACE 1d", help: "sets the extra time for a seat that is late"},
		{word: "DEADLINE", present: true, args: someWords, run: (*reading).deadline,
			usage: "DEADLINE Jan 15 6pm", help: "moves the open phase's deadline"},
		{word: "EXTEND", present: true, args: aLength, run: (*reading).extend,
			usage: "EXTEND 3d", help: "puts the deadline off"},
		{word: "PAUSE", run: (*reading).pause, usage: "PAUSE", help: "stops the clock and the dice"},
		{word: "RESUME", run: (*reading).resume, usage: "RESUME", help: "starts them again"},
		{word: "PROCESS", present: true, args: shape(`(phase )?\d*`), run: (*reading).process,
			usage: "PROCESS [phase]", help: "resolves the open phase now, with what is on file"},
		{word: "END GAME", present: true, run: (*reading).callOff, usage: "END GAME", help: "ends the game with no winner"},
		{word: "UPHOLD", args: aNumber, run: (*reading).uphold,
			usage: "UPHOLD 12.3", help: "lets a ruling stand, and closes its dispute"},
		{word: "OVERRULE", args: aNumber, run: (*reading).overrule,
			usage: "OVERRULE 12.3 ALLOW|REFUSE|DICE 2 5|REROLL|OPTION name value", help: "decides its phase again, with that one change"},
		{word: "ROLLBACK", present: true, synonyms: []string{"ROLL BACK"}, args: shape(`(to )?((phase|turn) )?\d+`), run: (*reading).rollback,
			usage: "ROLLBACK TO PHASE n", help: "plays on from the position as that phase opened"},
		{word: "ADJUST", present: true, args: someWords, run: (*reading).adjust,
			usage: "ADJUST ADD|REMOVE|MOVE|OWNER|MONEY|SET ...", help: "edits the present position"},
		{word: "RULING", args: someWords, prose: true, run: (*reading).clarify,
			usage: "RULING text", help: "adds a clarification to the book of rulings"},
		{word: "FOR", present: true, args: oneWord, run: (*reading).actFor,
			usage: "FOR seat", help: "enters the next lines for a player, who is told"},
		{word: "REASON", args: someWords, prose: true, run: done,
			usage: "REASON text", help: "says why, for all that this mail does"},
		{word: "PREVIEW", args: anyWords, prefix: true, tries: true, run: done,
			usage: "PREVIEW", help: "shows what this mail would do, and does nothing"},
	})
}

func allFor(who role, list []*verb) []*verb {
	for _, v := range list {
		v.who = who
	}
	return list
}
