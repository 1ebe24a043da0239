package everyday

// phrase is a command, and the ways to say it. The first phrase that fits counts.
type phrase struct {
	// command has the slots of its patterns.
	command   string
	certainty Certainty
	patterns  []string
	// state must hold for the words to have this meaning.
	state State
}

func say(command string, certainty Certainty, patterns ...string) phrase {
	return phrase{command: command, certainty: certainty, patterns: patterns}
}

func (p phrase) in(state State) phrase {
	p.state = state
	return p
}

// What ends a turn or cannot be undone is never more than Likely.

var openPhrases = []phrase{
	say("HELP", Query, "how do|does <we>|this|it play|work|start", "send|show [<me>] help|instructions|commands",
		"what are commands", "what commands are_there|can_i_use"),
	say("SCENARIOS", Query, "what|which scenarios are_there|are_available|do_you_have|can_i_play|can_we_play", "<show> [<me>] [list_of] scenarios"),
	say("LIST", Query, "what|which games are_there|are_open|are_available|are_running|can_i_join|am_i_in|do_you_have",
		"<show> [<me>] [list_of] [open] games", "are_there any [open] games"),
	say("JOIN {name} {seat}", Likely, "join [game] {name} as {seat}", "play|take [as] {seat} in [game] {name}"),
	say("JOIN {name}", Likely, "join game {name}", "join [the] {name} game", "would_like_to|want_to|can_i|could_i|may_i join {name}").in(Outsider),
	say("OBSERVE {name}", Likely, "watch|observe|follow game {name}", "watch|observe|follow [the] {name} game",
		"would_like_to|want_to|can_i|could_i|may_i watch|observe {name}").in(Outsider),
	say("CREATE {name} {name}", Likely, "create|start|set_up [new] game called|named {name} with|on|using|of [the] [scenario] {name} [scenario]").in(Outsider),
}

var memberPhrases = []phrase{
	say("HELP", Query, "need|want [some] help", "help <me>"),
	say("CONFIRM", Sure, "confirm [it|that]"),
	say("MAP", Query, "[<show>] [<me>] [copy_of] [<latest>] <map> [again]", "resend <map>", "what does <map> look_like"),
	say("MAP {topic}", Query, "[<show>] [<me>] <map> of|around|near {topic}", "zoom in on {topic}"),
	say("STATUS", Query, "<show> [<me>] [<latest>] <status> [update]", "what|how is <status> [of_game]", "whose <turn> is_it", "who is to_move|to_play|up|next",
		"is_it <turn> [yet]", "when|what is [next] <deadline>", "when are <orders> due", "how much|long [time] do_i_have|do_we_have|have_i_got|have_we_got|is_there|is [left]",
		"where are_we|do_we_stand|do_things_stand", "who are_we|are_you waiting for|on", "what <orders> do_i_have [on_file]", "<show> [<me>] <orders>"),
	say("STATUS {topic}", Query, "where can {topic} go|move|reach", "what can {topic} do", "[what_is] status of {topic}"),
	say("RESEND", Query, "resend|re-send [<me>] [<latest>] <report>|it", "<show> [<me>] [<latest>] <report> [again]", "send it again",
		"did_not_get|did_not_receive|never_got|never_received|have_not_received|lost|have_lost|deleted [<latest>] <report>"),
	say("HISTORY", Query, "<show> [<me>] [game] history [of_game]", "what has happened so_far"),
	say("REPLAY PHASE {number}", Query, "<show>|replay [<me>] phase {number} [again]", "what happened in|on|during phase {number}"),
	say("REPLAY {number}", Query, "<show>|replay [<me>] turn|round {number} [again]", "what happened in|on|during turn|round {number}"),
	say("RULINGS", Query, "<show> [<me>] rulings|options|house_rules", "what are rulings|options|house_rules", "what|which options are on|set|in_force"),
	say("RULE {rule}", Query, "what does [rule] {rule} say|mean", "what is [rule] {rule}", "<show>|explain|quote [<me>] [rule] {rule}"),
	say("RULE", Query, "<show> [<me>] rules", "what are rules"),
	say("DICE", Query, "<show> [<me>] dice|luck [stats|statistics]", "how have|has dice|luck been", "are dice fair"),
	say("ODDS {topic}", Query, "what_are|what_would_be|<show>|calculate|work_out [<me>] odds|chances at|on|for|against|of [attacking|taking|attack_on] {topic}"),
	say("OBSERVERS", Query, "who [else] is watching|observing|following [<game>|us]", "who [else] watches|observes|follows [<game>|us]", "who are <observer>",
		"<show> [<me>] [list_of] <observer>", "are_there any <observer>"),
	say("TIMEZONE {zone}", Sure, "<zone> is {zone}", "<set> [<me>] <zone> to {zone}", "am|are in|on {zone} time|<zone>", "use {zone} time|<zone>",
		"show times|deadlines|dates in {zone} [time]"),
	say("ADDRESS {address}", Likely, "new <address> [is] {address}", "<address> is_now|has_changed_to {address}", "<set> <address> to {address}",
		"send [<me>] mail|mails|reports|everything to {address} [from_now_on]", "write|mail [to] <me> at {address} [from_now_on]", "use {address} from_now_on"),
	say("NEW KEY", Likely, "<show>|issue [<me>] new key", "reset|change|revoke|replace key"),
	say("LEAVE", Likely, "step_down|resign|retire|quit as <gm>|<deputy>", "step_down").in(Official),
	say("LEAVE", Likely, "unsubscribe <me>", "stop sending|mailing|emailing [<me>] [mail|mails|emails|reports]", "stop watching|observing|following [<game>]",
		"take|remove <me> off|from [mailing] list"),
	say("BROADCAST {text}", Likely, "<tell> everyone|everybody|all_players [that] {text}", "announce [that] {text}"),
	say("PRESS TO gamemaster: {text}", Likely, "<tell>|ask <gm> [that] {text}"),
	say("PRESS TO allies: {text}", Likely, "<tell> allies|ally|team [that] {text}"),
	say("PRESS TO {seat}: {text}", Likely, "<tell> {seat} [that] {text}", "let {seat} know [that] {text}"),
}

var playerPhrases = []phrase{
	say("DONE", Likely, "[<be>|have] <done> [with|for] [<turn>|<orders>] [here]", "that is [all] <turn>|it|all|everything|me|me_done [from_me] [for] [<turn>]",
		"those|these are all <orders>", "<orders>|<turn> [<be>] <final>", "end|finish|complete|submit|finalise|finalize|commit <turn>|<orders>", "end of <turn>|<orders>",
		"all <orders> are in", "<orders> are [all] in", "over to you", "your <turn>", "no more|further|other <orders> [<turn>]", "nothing else|more|further [for] <turn>", "roll [dice|them|away]", "make <orders> final"),
	say("PASS", Likely, "pass [for|on] [<turn>|time]", "skip <turn>|me", "[have] no <orders> [from_me] [for] [<turn>|time]",
		"[have|do] nothing from_me|to_do|to_move|to_order [for] [<turn>|time]", "[do] nothing [for] <turn>", "sit <turn>|one out", "sit_out <turn>"),
	say("WAIT", Sure, "<cancel> done", "reopen <turn>|<orders>", "wait [for] moment|minute|second"),
	say("CHECK", Query, "check|test|validate|verify <orders>|them [for_me] [first]", "are|is [<orders>] legal|valid", "only|just check", "[is] dry_run|test_run"),
	say("CANCEL {ruling}", Sure, "<cancel> [<order>] [number] {ruling}"),
	say("CANCEL {number}", Sure, "<cancel> <order> [number] {number}"),
	say("CANCEL {last}", Sure, "<cancel> {last} order|move"),
	say("CANCEL {last}", Likely, "<cancel> {last} <order>"),
	say("CLEAR", Sure, "<cancel> all [of] [previous|earlier] <orders>"),
	say("CLEAR", Likely, "<cancel> [previous|earlier] orders|moves|everything", "start [<turn>] over|afresh|from_scratch"),
	say("AHEAD", Likely, "[following] <orders> [below] [are] for next <turn>"),
	say("STANDING", Query, "what_are|<show> [<me>] standing orders"),
	say("STANDING DEFAULTS", Likely, "reset|<cancel> [all] standing orders"),
	say("DISPUTE {ruling}", Likely, "dispute|challenge|contest|appeal|object_to|disagree_with [ruling] {ruling}", "[ruling] {ruling} is|looks|seems wrong|incorrect|mistake"),
	say("DISPUTE {ruling} {text}", Likely, "dispute|challenge|contest|appeal|object_to|disagree_with [ruling] {ruling} {text}"),
	say("ABSENT NO", Sure, "<cancel>|end <holiday>"),
	say("ABSENT NO", Likely, "<be> back early", "<holiday> is|has_been cancelled|canceled|off"),
	say("ABSENT {span}", Sure, "[<be>|go] [away|off] <away> {span}", "from {span} <we> [will] <be> <away>", "mark|put <me> [down] [as] <away> {span}"),
	say("ABSENT {span}", Likely, "can_not|will_not_be_able_to|not_able_to|unable_to play|move {span}", "will_not_be|not around|available|here {span}",
		"<be> off|out|gone|busy|out_of_office {span}", "[book|take] <holiday> {span}"),
	say("ABSENT for {length}", Likely, "[<be>|go] [away|off] <away> [for] [the] [next] {length}"),
	say("ABSENT next week", Likely, "[<be>|go] [away|off] <away> [for] [all] [of] next week"),
	say("DRAW NO", Likely, "<cancel> draw [offer]", "<cancel> offer of draw", "decline|reject|refuse|turn_down draw [offer]"),
	say("DRAW", Likely, "offer|propose|suggest|accept|take|agree_to|settle_for [you] draw [offer]", "call it|<game> draw|tie"),
	say("DRAW", Likely, "accept [offer]").in(DrawOffered),
	say("CONCEDE NO", Likely, "<cancel> concession|surrender"),
	say("CONCEDE", Likely, "<concede> [<game>|defeat]", "give_up"),
	say("RESIGN", Likely, "<resign> [from|of] [<game>|seat]", "leave|withdraw_from <game>"),
	say("AGREE {proposal}", Likely, "happy|fine|ok|okay with <proposal>|it|that", "works for <me>", "agree [to|with] [<proposal>|it|that]", "accept|approve|support|second [<proposal>|it|that]", "[that_is] fine|ok|okay by|with <me>",
		"sounds good|fine [to_me]", "vote yes|for|in_favour", "no objection|objections").in(ProposalOpen),
	say("DISAGREE", Likely, "disagree|object [to|with] [<proposal>|it|that]", "reject|decline|oppose|veto [<proposal>|it|that]", "vote no|against").in(ProposalOpen),
}

// A player who writes one of these is offered PROPOSE.
var officialPhrases = []phrase{
	say("PAUSE", Sure, "pause [for_while|for_bit|for_moment]", "<pause> <game>|<clock>|it [for_while|for_bit|for_moment|until_further_notice]", "stop|halt|hold <clock>", "put <game>|it on hold|pause|ice"),
	say("PAUSE", Likely, "halt <game>", "take|have|call break|pause|timeout|time_out"),
	say("PAUSE", Likely, "<game> [is] paused|suspended|on_hold").in(Official | Running),
	say("RESUME", Sure, "<resume> [<game>|<clock>|it]", "lift|end|<cancel> pause"),
	say("RESUME", Sure, "start|restart <clock> [again]", "continue|carry_on|go_on|get_on [with] <game>", "take <game> off hold|pause").in(Paused),
	say("RESUME", Likely, "continue|carry_on|play_on|get_going|restart [<game>] [again]", "[<game>] [<be>] back_on|resumed|unpaused").in(Paused),
	say("EXTEND {length}", Sure, "extend [it] [by|for] {length}", "<extend> <deadline> [by|for] {length}", "push|put|move|set|shift <deadline> back|off|out [by] {length}", "add {length} to <deadline>|<clock>"),
	say("EXTEND {length}", Likely, "give|grant|allow {person} {length} [more|extra|longer|extension]", "grant|give|need|have|get extension of {length}",
		"grant|need|have|get|request {length} extension", "<extend> <turn>|<game>|it [by] {length}", "<extend> {person} <deadline>|<turn> by {length}"),
	say("EXTEND {length}", Likely, "<deadline> [is] extended [by] {length}", "{person} gets|can_have {length} [more]").in(Official),
	say("DEADLINE {date}", Sure, "<set>|<extend>|push [new] <deadline> [back] [to|until|till] {date}", "set <deadline> for {date}", "extend to|until|till {date}"),
	say("DEADLINE {date}", Sure, "new <deadline> [is] {date}", "<deadline> is now {date}").in(Official),
	say("DEADLINE {date}", Likely, "give|allow {person} until|till {date}", "<set>|<extend> {person} <deadline> to|until|till {date}"),
	say("DEADLINE {date}", Likely, "<deadline> is|will_be|moved_to|extended_to|is_extended_to {date}", "{person} has|have|can_have until|till {date}", "<orders> [are] due [by] {date}").in(Official),
	say("PACE {length}", Sure, "<set> pace|turn_length [to] {length} [per_turn|a_turn]", "[<set>|allow|play|use] [it|to] {length} per|a|each|for_each turn", "do|play|use|have {length} turns"),
	say("GRACE {length}", Sure, "<set> grace [period] [to] {length}", "allow|give {length} [of] grace", "grace period [is|of] {length}"),
	say("GRACE 0", Likely, "remove|drop|turn_off|switch_off grace [period]"),
	say("PROCESS", Likely, "<process> [open] <turn>|<orders>"),
	say("PROCESS {number}", Likely, "<process> phase {number}"),
	say("ROLLBACK TO PHASE {number}", Likely, "<rollback> [<game>] to [start_of|beginning_of] phase {number}", "roll|take|wind <game>|it|us back to [start_of|beginning_of] phase {number}", "redo phase {number}"),
	say("ROLLBACK TO TURN {number}", Likely, "<rollback> [<game>] to [start_of|beginning_of] turn|round {number}", "roll|take|wind <game>|it|us back to [start_of|beginning_of] turn|round {number}", "redo turn|round {number}"),
	say("END GAME", Likely, "end|abandon|terminate|abort|call_off|cancel game|match|campaign [here]", "call game|match off"),
	say("START", Likely, "start|begin|launch|kick_off|get_started|get_going [<game>]").in(Official | NotStarted),
	say("SEAT {seat} STAND-IN", Likely, "let|have <stand-in> play|take|take_over|run [for|as] {seat}", "give|hand|assign {seat} [over] to <stand-in>",
		"replace {seat} with|by <stand-in>", "put|seat <stand-in> [in] as|for|on {seat}", "<stand-in> [will] plays|play|takes|take|takes_over|take_over {seat}"),
	say("SEAT {seat} {address}", Likely, "put|seat|add|bring|sub|make|assign {address} [in] as|for|on|to|in_charge_of {seat}", "give|hand|assign {seat} [seat] [over] to {address}",
		"[let] {address} [will|is] plays|play|takes|take|takes_over|take_over|replaces|replace [as|for|from] {seat}", "replace|swap|switch|substitute {seat} [out] with|by|for {address}",
		"{seat} goes_to|is_played_by|will_be_played_by {address}"),
	say("SEAT {seat} {address}", Likely, "{seat} [is] {address}").in(Official | Created),
	say("SEAT {seat} ME", Likely, "<we> [will] play|take|take_over [as] {seat}").in(Official | NotStarted),
	say("SEAT {seat} FREE", Likely, "free|vacate|open [up] {seat} seat", "free|vacate [up] seat of {seat}"),
	say("DEPUTY {address} OFF", Likely, "remove|dismiss|drop {address} as <deputy>", "remove|dismiss|drop <deputy> {address}"),
	say("DEPUTY {address}", Likely, "make|appoint|name|add {address} [as] <deputy>", "{address} is|will_be <deputy>"),
	say("ADMIT {asker}", Sure, "[sure] let|allow <them> [to] <watch>|in", "<them> can|may <watch>", "admit|approve|accept <them>|request").in(AskedToWatch),
	say("ADMIT {asker}", Likely, "[sure] let|allow <them> [to] in", "admit|approve|accept <them>|request", "yes|sure").in(Asked),
	say("ADMIT {asker}", Likely, "[sure] let|allow <them> [to] play|join", "<them> can|may play|join", "give <them> seat").in(AskedToPlay),
	say("DECLINE {asker}", Sure, "[no] decline|reject|refuse|deny <them>|request", "[no] turn <them> down|away", "[no] keep <them> out",
		"[no] do_not let <them> in|play|join|<watch>").in(Asked),
	say("DECLINE {asker}", Likely, "no").in(Asked),
	say("ADMIT {address}", Likely, "let {address} in", "approve|accept {address}"),
	say("DECLINE {address}", Likely, "reject|refuse|deny|turn_down {address}", "turn {address} down|away", "keep {address} out", "do_not let {address} in"),
	say("OBSERVER {address} OFF", Likely, "remove|dismiss|drop|kick [out] {address} as|from <observer>", "remove|dismiss|drop|kick [out] <observer> {address}",
		"stop {address} [from] watching|observing", "take {address} off <observer> [list]"),
	say("OBSERVER {observer} OFF", Likely, "<eject> [out] [<observer>] {observer} [out|off] [as|from|of] [<observer>|<game>]", "throw|put {observer} out",
		"stop {observer} [from] watching|observing|following [<game>]", "take {observer} off <observer> [list]").in(Official),
	say("OBSERVER {address}", Likely, "make|add|invite|admit {address} [as] <observer>", "add|invite <observer> {address}", "let|allow|invite {address} [to] <watch> [<game>]",
		"{address} can|may <watch> [<game>]"),
	say("PUBLISH NO", Likely, "make|keep|set|turn <game>|it [back] [to] private [again]", "go [back] [to] private [again]", "hide <game> [again]",
		"unpublish|un-publish [<game>|it] [again]", "stop publishing [<game>|it]"),
	say("PUBLISH", Likely, "make <game>|it public", "publish <game>|it"),
	say("OPTION {option} on", Likely, "turn_on|switch_on|enable [option] {option} [option|rule]", "turn|switch [option] {option} [option|rule] on"),
	say("OPTION {option} off", Likely, "turn_off|switch_off|disable [option] {option} [option|rule]", "turn|switch [option] {option} [option|rule] off"),
	say("OPTION {option} {name}", Likely, "<set> [option] {option} [option] to {name}"),
	say("UPHOLD {ruling}", Likely, "let [ruling] {ruling} stand", "[ruling] {ruling} stands", "uphold ruling {ruling}", "reject|dismiss dispute [of|on|about] {ruling}").in(Official),
	say("OVERRULE {ruling} ALLOW", Likely, "allow|permit [<order>] {ruling}"),
	say("OVERRULE {ruling} REFUSE", Likely, "refuse|disallow|strike [out] [<order>] {ruling}"),
	say("OVERRULE {ruling} REROLL", Likely, "reroll|re-roll [dice_of|dice_for|dice_in] [ruling] {ruling}", "roll {ruling} again"),
	say("PREVIEW", Query, "what would this|that do", "show <me> what this|that would do").in(Official),
}
