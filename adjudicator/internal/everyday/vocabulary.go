package everyday

// The word tables. Lists with | between their words are in the notation of pattern.

// conjunctions begin a clause.
var conjunctions = []string{"and", "so", "but", "because", "as", "since", "then", "-"}

var contractions = map[string]string{
	"i'm": "i am", "im": "i am", "i'll": "i will", "i'd": "i would", "i've": "i have",
	"we're": "we are", "we'll": "we will", "we'd": "we would", "we've": "we have",
	"let's": "let us", "lets": "let us", "that's": "that is", "thats": "that is", "it's": "it is", "here's": "here is",
	"he's": "he is", "she's": "she is", "game's": "game is", "deadline's": "deadline is",
	"what's": "what is", "whats": "what is", "when's": "when is", "who's": "who is", "where's": "where is",
	"can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not", "don't": "do not", "dont": "do not",
	"didn't": "did not", "haven't": "have not", "isn't": "is not", "aren't": "are not",
}

// isFiller is true of a word that can stand anywhere and add nothing.
func isFiller(w word) bool {
	switch w.text {
	case "the", "a", "an", "my", "our", "this", "these", "that", "current", "whole", "please", "just", "now", "kindly", "hereby":
		return true
	}
	return false
}

const (
	// openers can stand before a phrase, and leave it as certain as it is.
	openers = "and|so|but|then|also|-|ok|okay|right|yes|hi|hello|hey|oops|whoops|sorry|actually|unfortunately|fyi|btw|note|please|" +
		"all|everyone|folks|guys|judge|umpire|<we>|am|are|will|shall|let_us|let_me|would_like_to|want_to|wish_to|" +
		"need_to|have_to|must|going_to|time_to|it_is_time_to|go_ahead_and|afraid"
	// requests can too, but make it a wish, so that what changes anything needs confirming.
	requests = "can_you|could_you|would_you|will_you|can_we|could_we|shall_we|can_i|could_i|may_i|would_you_mind|" +
		"is_it_possible_to|would_it_be_possible_to|how_about|propose|propose_to|suggest|ask_you_to|would_like_you_to"
	// closers can follow a phrase.
	closers = "well|please|pls|thanks|thank_you|many_thanks|cheers|sorry|now|right_now|right_away|at_once|immediately|for_now|then|" +
		"all|everyone|folks|guys|for_me|for_us|too|instead|inclusive|back_after_that|back_afterwards"
	// conditions make a command in the same line depend on something that the judge cannot know.
	conditions = "if|unless|when|once|provided|otherwise|or|in_case|after|until|tomorrow|later|kidding|joking"
	// pleasantries begin a clause that asks for nothing, whatever it mentions.
	pleasantries = "thanks_for|thank_you_for|sorry_for|sorry_about|apologies_for|enjoy"
	// imperatives begin a clause that asks for something, though it mentions the past.
	imperatives = "<cancel>|<rollback>|redo|roll|overrule|overturn|reroll|re-roll"
	// reversals turn a cue that follows them into its opposite, as "not" does.
	reversals = "refuse|reject|decline|against|oppose|withdraw|retract|undo|cancel|revoke|take_back|lift|avoid|without|" +
		"rather_than|instead_of|forget"
)

var classes = map[string]string{
	"<we>":   "i|we",
	"<be>":   "am|are|be|is",
	"<game>": "game|match|campaign|play|things|everything",
	"<turn>": "turn|go|phase|round|move",

	"<show>":   "send|show|give|get|mail|email|see|have|view|list|display|tell|need|want|would_like|look_at|any_chance_of|where_is",
	"<me>":     "me|us",
	"<latest>": "last|latest|previous|most_recent|new|updated|fresh",
	"<report>": "report|mail|email|results|result",
	"<map>":    "map|board|picture|close-up",
	"<status>": "status|position|situation|state_of_play|standings|score|orders_on_file|order_form|form",

	"<orders>": "orders|moves|order|purchases",
	"<afresh>": "afresh|anew|from_scratch|play_afresh|play_on_afresh|start_afresh|replay_everything|replay_rest|play_everything_again|play_rest_again",
	"<order>":  "order|move|line|one|command",
	"<cancel>": "cancel|delete|remove|drop|scrap|scratch|undo|withdraw|retract|forget|ignore|disregard|discard|clear|wipe|erase|take_back|get_rid_of|strike_out",
	"<done>":   "done|finished|through|all_set|all_done",
	"<final>":  "final|complete|done|finished|over",

	"<holiday>": "holiday|holidays|hols|vacation|leave|trip|business_trip|absence",
	"<away>": "away|absent|unavailable|offline|travelling|traveling|abroad|out_of_town|out_of_country|" +
		"on_holiday|on_holidays|on_vacation|on_leave|on_trip|on_business_trip|in_hospital",
	"<substitute>": "substitute|sub",
	"<cover>": "play|plays|playing|cover|covers|covering|substitute|substitutes|substituting|sub|subs|subbing|" +
		"stand_in|stands_in|standing_in|fill_in|fills_in|filling_in|take_over|takes_over|taking_over",
	"<until>": "to|until|till|til|through|thru|-",
	"<time>": "today|tomorrow|tonight|soon|next|until|till|day|days|week|weeks|weekend|fortnight|month|while|bit|" +
		"christmas|easter|summer|<month>|<weekday>",
	"<month>": "january|february|march|april|may|june|july|august|september|october|november|december|" +
		"jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec",
	"<weekday>": "monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tue|tues|wed|thu|thur|thurs|fri|sat|sun",

	"<concede>":  "concede|surrender|capitulate|admit_defeat|throw_in_towel",
	"<resign>":   "resign|quit|drop_out|bow_out|give_up_seat",
	"<proposal>": "proposal|suggestion|idea",
	"<zone>":     "time_zone|timezone",
	"<address>":  "address|email|e-mail|email_address|e-mail_address|mail_address",
	"<tell>":     "tell|inform|message|say_to|write_to|send_message_to|message_to|message_for",

	"<clock>":    "clock|clocks|timer|deadlines",
	"<deadline>": "deadline|time_limit|due_date",
	"<pause>":    "pause|suspend|freeze",
	"<resume>":   "resume|unpause|unfreeze",
	"<extend>":   "extend|postpone|delay|push_back|put_back|put_off|move_back|prolong|lengthen|push_out",
	"<set>":      "set|change|make|move|switch|update|put|shift|reset",
	"<rollback>": "roll_back|rollback|rewind|revert|go_back|reset",
	"<process>":  "process|resolve|adjudicate|run|force",
	"<deputy>":   "deputy|deputy_gm|deputy_gamemaster|co-gm|assistant",
	"<observer>": "observer|observers|spectator|spectators|watcher|watchers",
	"<eject>":    "remove|dismiss|drop|kick|boot|eject|expel|ban",
	"<watch>":    "watch|observe|follow|spectate",
	"<them>":     "him|her|them|he|she|they",
	"<fog>":      "fog|fog_of_war|fog-of-war|double_blind|double-blind|hidden_movement",
	"<gm>":       "gamemaster|gm|game_master",
	"<stand-in>": "stand-in|standin|stand_in|computer|bot|ai|judge",
}

var numberWords = map[string]int{
	"a": 1, "an": 1, "another": 1, "one": 1, "two": 2, "couple": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
	"eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "fourteen": 14, "twenty": 20, "thirty": 30,
}
