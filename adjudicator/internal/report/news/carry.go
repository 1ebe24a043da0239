package news

import (
	"fmt"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

func ofLaterPlay(news outcome.News) Words {
	switch n := news.(type) {
	case outcome.LaterPlay:
		return plain(laterPlay(n)...)
	case outcome.LaterPlayAtStake:
		return plain(atStake(n)...)
	case outcome.OtherRules:
		return plain(compose.Alert("The judge's rules have changed since it decided %s. Today's rules apply now, "+
			"and any difference in a later phase counts as touching it.", phases(n.Phases)))
	case outcome.DoneAwaited:
		return headed(NotFinal, compose.Alert("The phase now waits only for %s, some of whose orders no longer stand since the overrule. "+
			"Send any that are missing, and write DONE or PASS again.", n.Seat))
	}
	return Words{}
}

func laterPlay(n outcome.LaterPlay) []view.Block {
	var blocks []view.Block
	if len(n.Kept) > 0 {
		was, now := lo.UnzipBy2(n.Kept, func(k outcome.KeptPhase) (int, int) { return k.Was, k.Now })
		blocks = append(blocks, compose.Text("Later play is kept, with the same orders and dice: %s, as %s.", phases(was), phases(now)))
	}
	if n.Touch != nil {
		blocks = append(append(blocks, touched(*n.Touch)...), resumption(n))
	} else {
		blocks = append(blocks, restoration(n)...)
	}
	if len(n.Repeated) > 0 {
		blocks = append(blocks, compose.Text("These adjustments are made again:"), compose.Quote(n.Repeated...))
	}
	if len(n.NotRepeated) > 0 {
		blocks = append(blocks, compose.Text("These adjustments can no longer be made:"), compose.Rulings(n.NotRepeated...))
	}
	switch {
	case len(n.Changes) > 0:
		blocks = append(blocks, compose.Text("The net change to the position:"), Changes(n.Changes))
	case n.Touch == nil:
		blocks = append(blocks, unchanged(n.Partial))
	}
	return append(blocks, abandoned(n.Abandoned)...)
}

func restoration(n outcome.LaterPlay) []view.Block {
	switch {
	case n.Resumes != nil:
		return []view.Block{compose.Text("The game is no longer over."), resumption(n)}
	case n.Open == nil:
		return []view.Block{compose.Text("The game stays over.")}
	}
	blocks := []view.Block{compose.Text("Play goes on where it was: phase %d (%s) becomes phase %d. "+
		"Its orders on file and its deadline stay, and so do orders filed ahead.", n.Open.Was, n.Open.Name, n.Open.Now)}
	if n.NewSecret {
		blocks = append(blocks, compose.Text("The new dice have used up that phase's secret. The hash of its new one is at the foot of this mail, "+
			"and each seat's LUCK is given anew."))
	}
	return blocks
}

func touched(t outcome.Touch) []view.Block {
	opening := fmt.Sprintf("The change touches phase %d (%s)", t.Phase.Number, t.Phase.Name)
	switch t.Cause {
	case outcome.OtherPhase:
		return []view.Block{compose.Text("%s, which no longer comes next.", opening)}
	case outcome.AdjustmentRefused:
		return []view.Block{compose.Text("%s, through an adjustment.", opening)}
	case outcome.OrderIllegal:
		return []view.Block{compose.Text("%s: not all the orders of %s are still legal.", opening, t.Seats), compose.Rulings(t.Illegal...)}
	case outcome.OtherOutcome:
	}
	blocks := []view.Block{compose.Text("%s: with the same orders and dice, it comes out otherwise.", opening)}
	aside := ""
	if t.Blind {
		aside = ", other seats' standing orders aside"
	}
	if len(t.Was) > 0 {
		blocks = append(blocks, compose.Text("What does not stand%s:", aside), compose.Rulings(t.Was...))
	}
	switch {
	case len(t.Now) > 0 && len(t.Was) > 0:
		blocks = append(blocks, compose.Text("What would have happened instead:"), compose.Rulings(t.Now...))
	case len(t.Now) > 0:
		blocks = append(blocks, compose.Text("What would have happened as well%s:", aside), compose.Rulings(t.Now...))
	case len(t.Was) == 0 && t.Blind:
		blocks = append(blocks, compose.Text("To say how would give away another seat's orders or standing orders."))
	}
	return blocks
}

func resumption(n outcome.LaterPlay) view.Block {
	switch {
	case n.Resumes == nil:
		return compose.Text("The game ends there.")
	case n.Redrafted == 0:
		return compose.Text("Play resumes with phase %d (%s).", n.Resumes.Number, n.Resumes.Name)
	}
	return compose.Text("Play resumes with phase %d (%s), which has new dice, and the orders of phase %d as a draft.", n.Resumes.Number, n.Resumes.Name, n.Redrafted)
}

func atStake(n outcome.LaterPlayAtStake) []view.Block {
	var blocks []view.Block
	if len(n.Closed) > 0 {
		blocks = append(blocks, compose.Text("Later play is kept for as long as the change does not touch it: %s. The first phase that it does touch "+
			"is played again, with its orders as a draft and new dice, and those after that are abandoned.", phases(n.Closed)))
	}
	if n.Open != nil {
		blocks = append(blocks, compose.Text("If no phase is touched, play goes on where it is, in phase %d (%s), with its orders on file and its deadline.",
			n.Open.Number, n.Open.Name))
	}
	return blocks
}

func phases(list []int) string {
	if len(list) == 1 {
		return "phase " + numbers(list)
	}
	return "phases " + numbers(list)
}

// numbers writes a rising list with its runs drawn together: "2, 3 and 7 to 40".
func numbers(list []int) string {
	var parts []string
	for len(list) > 0 {
		run := 1
		for run < len(list) && list[run] == list[0]+run {
			run++
		}
		if run > 2 {
			parts, list = append(parts, fmt.Sprintf("%d to %d", list[0], list[run-1])), list[run:]
		} else {
			parts, list = append(parts, strconv.Itoa(list[0])), list[1:]
		}
	}
	return prose.And(parts)
}
