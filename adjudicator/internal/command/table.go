package command

import "regexp"

// The verbs that anyone can use, in a game or outside one.
const (
	Help      Verb = "HELP"
	Rule      Verb = "RULE"
	Scenarios Verb = "SCENARIOS"
	List      Verb = "LIST"
	Play      Verb = "PLAY"
	Create    Verb = "CREATE"
	Join      Verb = "JOIN"
	Observe   Verb = "OBSERVE"
	Game      Verb = "GAME"
	Confirm   Verb = "CONFIRM"
	End       Verb = "END"
)

// The verbs of those who get a game's mail.
const (
	Status    Verb = "STATUS"
	Map       Verb = "MAP"
	Odds      Verb = "ODDS"
	History   Verb = "HISTORY"
	Replay    Verb = "REPLAY"
	Resend    Verb = "RESEND"
	Rulings   Verb = "RULINGS"
	Dice      Verb = "DICE"
	Observers Verb = "OBSERVERS"
	Timezone  Verb = "TIMEZONE"
	Address   Verb = "ADDRESS"
	NewKey    Verb = "NEW KEY"
	SkipMail  Verb = "SKIP MAIL"
	Leave     Verb = "LEAVE"
	Press     Verb = "PRESS"
	Broadcast Verb = "BROADCAST"
	As        Verb = "AS"
)

// The players' verbs.
const (
	Done       Verb = "DONE"
	Pass       Verb = "PASS"
	Wait       Verb = "WAIT"
	Check      Verb = "CHECK"
	Add        Verb = "ADD"
	Cancel     Verb = "CANCEL"
	Clear      Verb = "CLEAR"
	Ahead      Verb = "AHEAD"
	Standing   Verb = "STANDING"
	Luck       Verb = "LUCK"
	Dispute    Verb = "DISPUTE"
	Absent     Verb = "ABSENT"
	Substitute Verb = "SUBSTITUTE"
	Team       Verb = "TEAM"
	Draw       Verb = "DRAW"
	Concede    Verb = "CONCEDE"
	Resign     Verb = "RESIGN"
	Propose    Verb = "PROPOSE"
	Agree      Verb = "AGREE"
	Disagree   Verb = "DISAGREE"
)

// The verbs of the gamemaster and the deputies.
const (
	Seat      Verb = "SEAT"
	Option    Verb = "OPTION"
	Deputy    Verb = "DEPUTY"
	Readdress Verb = "READDRESS"
	Admit     Verb = "ADMIT"
	Decline   Verb = "DECLINE"
	Observer  Verb = "OBSERVER"
	Publish   Verb = "PUBLISH"
	Start     Verb = "START"
	Pace      Verb = "PACE"
	Grace     Verb = "GRACE"
	Deadline  Verb = "DEADLINE"
	Extend    Verb = "EXTEND"
	Pause     Verb = "PAUSE"
	Resume    Verb = "RESUME"
	Process   Verb = "PROCESS"
	EndGame   Verb = "END GAME"
	Uphold    Verb = "UPHOLD"
	Overrule  Verb = "OVERRULE"
	Rollback  Verb = "ROLLBACK"
	Adjust    Verb = "ADJUST"
	Ruling    Verb = "RULING"
	For       Verb = "FOR"
	Reason    Verb = "REASON"
	Preview   Verb = "PREVIEW"
)

// shape compiles a pattern that must match all of the arguments, in any letter case.
func shape(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?i)^(?:` + pattern + `)$`) }

var (
	anyWords  = shape(`.*`)
	someWords = shape(`.+`)
	fewWords  = shape(`(\S+( \S+){0,3})?`)
	oneWord   = shape(`\S+`)
	anAddress = shape(`.*@.*`)
	anAsker   = shape(`(.*@.*)?`)
	aNumber   = shape(`(\S+ )?\d.*`)
	aLength   = shape(`(by )?(\d|an? |none).*`)
	aYesOrNo  = shape(`|yes|no|off`)
)

var openVerbs = []spec{
	{verb: Help, args: fewWords, traits: Question | NeedsNoPast,
		usage: "HELP [topic]", help: "explains a command, an order or a table"},
	{verb: Rule, synonyms: []string{"RULES"}, args: shape(`([a-z]{2}\W?\d+\W*)*`), traits: Question,
		usage: "RULE HX-4", help: "quotes a rule; alone, it lists them"},
	{verb: Scenarios, traits: Question,
		usage: "SCENARIOS", help: "lists what can be played here"},
	{verb: List, synonyms: []string{"GAMES", "LIST GAMES"}, traits: Question,
		usage: "LIST", help: "lists your games, and those with a free seat"},
	{verb: Play, args: shape(`\S+(,? (as|against) .+)?`),
		usage: "PLAY scenario [as seat]", help: "starts a game of your own against the stand-in"},
	{verb: Create, args: shape(`\S+ \S+`), traits: NamesGame,
		usage: "CREATE game scenario", help: "sets up a game, with you as its gamemaster"},
	{verb: Join, args: shape(`\S+( \S+)?`), traits: NamesGame,
		usage: "JOIN game [seat]", help: "takes a free seat; in a private game that has started, it asks the gamemaster"},
	{verb: Observe, synonyms: []string{"WATCH"}, args: oneWord, traits: NamesGame,
		usage: "OBSERVE game", help: "sends you a game's public reports; in a private game, it asks the gamemaster"},
	{verb: Game, args: oneWord, traits: NamesGame | NeedsNoPast,
		usage: "GAME name", help: "says which game is meant, in a mail that is no reply"},
	{verb: Confirm, synonyms: []string{"CONFIRMED"}, traits: Question,
		usage: "CONFIRM", help: "carries out what the judge has asked you about"},
	{verb: End, synonyms: []string{"SIGNOFF", "SIGN OFF"}, traits: NeedsNoPast,
		usage: "END", help: "stops the reading; so does the end of the mail"},
}

var memberVerbs = []spec{
	{verb: Status, args: fewWords, traits: Question | NeedsNoPast,
		usage: "STATUS [unit]", help: "shows the position, or what one unit can do"},
	{verb: Map, args: fewWords, traits: Question | NeedsNoPast,
		usage: "MAP [place]", help: "sends the map, or a close-up"},
	{verb: Odds, args: anyWords, traits: Question | NeedsNoPast,
		usage: "ODDS place with units", help: "works out an attack's chances"},
	{verb: History, traits: Question,
		usage: "HISTORY", help: "lists the phases and what the gamemaster has done"},
	{verb: Replay, args: shape(`(((turn|phase) )?\d*|(ruling )?\d+\.\d+)(` + seenBy + `)?`), traits: Question,
		usage: "REPLAY turn | PHASE n | 12.3", help: "shows a past turn, phase or ruling again; with fog, AS and a seat after it shows what that side saw"},
	{verb: Resend, traits: Question,
		usage: "RESEND", help: "sends the latest report again"},
	{verb: Rulings, traits: Question,
		usage: "RULINGS", help: "lists the game's options, clarifications and disputes"},
	{verb: Dice, traits: Question,
		usage: "DICE", help: "compares each side's hits with what the odds promised"},
	{verb: Observers, traits: Question | NeedsNoPast,
		usage: "OBSERVERS", help: "lists who observes the game, and for the gamemaster who asks to come in"},
	{verb: Timezone, synonyms: []string{"TIME ZONE", "TZ"}, args: fewWords,
		usage: "TIMEZONE Europe/London", help: "shows and reads your dates in that zone"},
	{verb: Address, args: anAddress, traits: Irreversible,
		usage: "ADDRESS new@example.org", help: "moves you to another address, once both have confirmed"},
	{verb: NewKey, synonyms: []string{"NEWKEY"},
		usage: "NEW KEY", help: "makes the reply address of all earlier mails useless"},
	{verb: SkipMail, traits: NeedsNoPast,
		usage: "SKIP MAIL", help: "gives up a mail of yours that the judge says it cannot read"},
	{verb: Leave, synonyms: []string{"UNSUBSCRIBE"}, traits: Deferred | Irreversible,
		usage: "LEAVE", help: "stops observing, steps down, or frees a seat before the start"},
	{verb: Press, args: shape(`to .+`), traits: NeedsNoPast,
		usage: "PRESS TO seat|team|allies|gamemaster", help: "sends the lines up to END PRESS"},
	{verb: Broadcast, args: anyWords, traits: NeedsNoPast,
		usage: "BROADCAST", help: "sends the lines up to END PRESS to everyone"},
	{verb: As, args: shape(`\S+`), traits: NeedsNoPast,
		usage: "AS seat", help: "says which of your seats the next lines are for"},
}

var playerVerbs = []spec{
	{verb: Done, synonyms: []string{"ALL DONE", "END TURN", "NOWAIT"}, traits: Filing | NeedsNoPast,
		usage: "DONE", help: "makes the orders on file final"},
	{verb: Pass, traits: Filing | NeedsNoPast,
		usage: "PASS", help: "ends your turn with no orders"},
	{verb: Wait, synonyms: []string{"NOT DONE"}, traits: Filing | NeedsNoPast,
		usage: "WAIT", help: "takes DONE back"},
	{verb: Check, synonyms: []string{"PREDICT"}, args: anyWords, traits: Trial | prefix | NeedsNoPast,
		usage: "CHECK", help: "tries this mail's orders, and files nothing"},
	{verb: Add, args: anyWords, traits: Filing | prefix | NeedsNoPast,
		usage: "ADD", help: "adds this mail's orders to the file, even if it repeats most of it"},
	{verb: Cancel, args: aNumber, traits: Filing | NeedsNoPast,
		usage: "CANCEL 12.3", help: "drops the order of that number"},
	{verb: Clear, synonyms: []string{"CANCEL ALL", "CLEAR ALL", "CLEAR ORDERS"}, traits: Filing | NeedsNoPast,
		usage: "CLEAR", help: "drops all your orders"},
	{verb: Ahead, args: anyWords, traits: prefix | NeedsNoPast,
		usage: "AHEAD", help: "files the next lines for your next turn"},
	{verb: Standing, synonyms: []string{"STANDING ORDER", "STANDING ORDERS"}, args: anyWords, traits: NeedsNoPast,
		usage: "STANDING ...", help: "sets a secret standing order; alone, it lists them"},
	{verb: Luck, args: someWords, traits: NeedsNoPast,
		usage: "LUCK any words", help: "mixes your words into this phase's dice"},
	{verb: Dispute, args: aNumber, traits: Deferred | freeText,
		usage: "DISPUTE 12.3 reason", help: "sends the gamemaster the file on a ruling"},
	{verb: Absent, synonyms: []string{"ABSENCE", "AWAY"}, args: shape(`.*(\d|day|to |until ).*|no|none|off|cancel`), traits: NeedsNoPast,
		usage: "ABSENT 15 Jan TO 22 Jan", help: "stops your clock for those days; ABSENT NO ends that"},
	{verb: Substitute, args: shape(`[^@]*@\S+ .+|no|none|off|cancel`), traits: Irreversible,
		usage: "SUBSTITUTE friend@example.org 15 Jan TO 22 Jan", help: "has a friend play your seats for those days, once they agree; SUBSTITUTE NO ends that"},
	{verb: Team, args: shape(`(done )?(all|any)`),
		usage: "TEAM ALL|ANY", help: "says whether DONE, and the vote of a shared seat, need all of its team or any one"},
	{verb: Draw, args: aYesOrNo, traits: Deferred | Irreversible,
		usage: "DRAW [NO]", help: "offers or accepts a draw, or takes that back"},
	{verb: Concede, args: aYesOrNo, traits: Deferred | Irreversible,
		usage: "CONCEDE [NO]", help: "gives the game up, once your whole side does"},
	{verb: Resign, traits: Deferred | Irreversible,
		usage: "RESIGN", help: "frees your seat for somebody else"},
	{verb: Propose, args: someWords, traits: freeText,
		usage: "PROPOSE command", help: "puts a gamemaster's command to all players"},
	{verb: Agree, synonyms: []string{"AGREED"}, args: shape(`\d*`), traits: Deferred,
		usage: "AGREE", help: "agrees to the open proposal"},
	{verb: Disagree, traits: Deferred,
		usage: "DISAGREE", help: "ends the open proposal"},
}

var officialVerbs = []spec{
	{verb: Seat, args: shape(`\S+ .+`), traits: Irreversible,
		usage: "SEAT seat address|STAND-IN", help: "fills a seat or a whole side, or replaces its player; several addresses make a team, which ADD or REMOVE before an address changes"},
	{verb: Option, args: shape(`(fog of war|\S+)( \S+)?`),
		usage: "OPTION name value", help: "sets one of the scenario's options"},
	{verb: Deputy, args: anAddress, traits: Irreversible,
		usage: "DEPUTY address [OFF]", help: "shares your powers, or takes them back"},
	{verb: Readdress, args: anAddress, traits: Irreversible,
		usage: "READDRESS old@example.org TO new@example.org", help: "moves someone who has lost their mailbox"},
	{verb: Admit, args: anAsker, traits: Irreversible,
		usage: "ADMIT [address]", help: "says yes to a request to observe or to take a seat"},
	{verb: Decline, args: anAsker,
		usage: "DECLINE [address]", help: "says no to such a request"},
	{verb: Observer, args: anAddress, traits: Irreversible,
		usage: "OBSERVER address [OFF]", help: "invites an observer, or removes one"},
	{verb: Publish, args: aYesOrNo, traits: Irreversible,
		usage: "PUBLISH [NO]", help: "lets anyone find the game and observe it; NO ends that, and puts out the observers who came unasked"},
	{verb: Start, synonyms: []string{"START GAME"},
		usage: "START", help: "opens the first phase"},
	{verb: Pace, args: aLength,
		usage: "PACE 3d", help: "sets the time for each seat's turn"},
	{verb: Grace, args: aLength,
		usage: "GRACE 1d", help: "sets the extra time for a seat that is late"},
	{verb: Deadline, args: someWords, traits: OnOpenPhase,
		usage: "DEADLINE Jan 15 6pm", help: "moves the open phase's deadline"},
	{verb: Extend, args: aLength, traits: OnOpenPhase,
		usage: "EXTEND 3d", help: "puts the deadline off"},
	{verb: Pause,
		usage: "PAUSE", help: "stops the clock and the dice"},
	{verb: Resume,
		usage: "RESUME", help: "starts them again"},
	{verb: Process, args: shape(`(phase )?\d*`), traits: OnOpenPhase,
		usage: "PROCESS [phase]", help: "resolves the open phase now, with what is on file"},
	{verb: EndGame, traits: OnOpenPhase | Irreversible,
		usage: "END GAME", help: "ends the game with no winner"},
	{verb: Uphold, args: aNumber,
		usage: "UPHOLD 12.3", help: "lets a ruling stand, and closes its dispute"},
	{verb: Overrule, args: aNumber, traits: Irreversible,
		usage: "OVERRULE 12.3 ALLOW|REFUSE|DICE 2 5|REROLL|OPTION name value", help: "decides its phase again with that one change, and keeps the later play that it does not touch, unless you add AFRESH"},
	{verb: Rollback, synonyms: []string{"ROLL BACK"}, args: shape(`(to )?((phase|turn) )?\d+`), traits: OnOpenPhase | Irreversible,
		usage: "ROLLBACK TO PHASE n", help: "plays on from the position as that phase opened"},
	{verb: Adjust, args: someWords, traits: OnOpenPhase,
		usage: "ADJUST ADD|REMOVE|MOVE|OWNER|MONEY|SET ...", help: "edits the present position"},
	{verb: Ruling, args: someWords, traits: freeText,
		usage: "RULING text", help: "adds a clarification to the book of rulings"},
	{verb: For, args: oneWord, traits: OnOpenPhase,
		usage: "FOR seat", help: "enters the next lines for a player, who is told"},
	{verb: Reason, args: someWords, traits: freeText,
		usage: "REASON text", help: "says why, for all that this mail does"},
	{verb: Preview, args: anyWords, traits: Trial | prefix,
		usage: "PREVIEW", help: "shows what this mail would do, and does nothing"},
}
