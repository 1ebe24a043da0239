package air

import (
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/rules"
)

// The module's standing orders: each topic, and the texts that answer it.
const (
	supportTopic  = "support"
	supportEnough = "support enough"
	supportDouble = "support double"
	supportNone   = "support none"

	interceptTopic  = "intercept"
	interceptEnough = "intercept enough"
	interceptAll    = "intercept all"
	interceptNone   = "intercept none"

	wavesTopic    = "waves"
	wavesRegroup  = "waves regroup"
	wavesSeparate = "waves separate"
)

func topics(s *state.Side) []order.Topic {
	return []order.Topic{{
		StandingTopic: rules.StandingTopic{Topic: supportTopic, Default: supportEnough, Answers: []string{supportDouble, supportNone},
			Help: "The bombers that help each hex that is attacked, while they last: \"support enough\" (as many factors as can count), \"support double\" (twice that, against losses) or \"support none\"."},
		Side: s, Cues: []string{"support", "airsupport"},
		Read: order.OneOf(supportTopic, map[string]string{"enough": supportEnough, "double": supportDouble, "none": supportNone, "never": supportNone}),
	}, {
		StandingTopic: rules.StandingTopic{Topic: interceptTopic, Default: interceptEnough, Answers: []string{interceptAll, interceptNone},
			Help: "The fighters that meet each enemy mission in range: \"intercept enough\" (one for each of its units), \"intercept all\" or \"intercept none\"."},
		Side: s, Cues: []string{"intercept", "interception"},
		Read: order.OneOf(interceptTopic, map[string]string{"enough": interceptEnough, "all": interceptAll, "none": interceptNone, "never": interceptNone}),
	}, {
		StandingTopic: rules.StandingTopic{Topic: wavesTopic, Default: wavesRegroup, Answers: []string{wavesSeparate},
			Help: "What interceptors do that outnumber the escorts: \"waves regroup\" (join in against the escorts) or \"waves separate\" (go straight for the bombers)."},
		Side: s, Cues: []string{"waves", "wave"},
		Read: order.OneOf(wavesTopic, map[string]string{"regroup": wavesRegroup, "separate": wavesSeparate}),
	}}
}
