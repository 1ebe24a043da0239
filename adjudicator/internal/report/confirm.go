package report

import (
	"slices"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/report/news"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/view"
)

func confirmRequest(r reader, request outcome.ConfirmRequest, held *command.Held) view.Report {
	asking := func(why ...view.Block) view.Section {
		blocks := append([]view.Block{compose.Alert("Nothing has been done yet. Reply CONFIRM to go ahead, or NO.")}, why...)
		return compose.Section("", append(blocks, compose.Quote(held.Quoted()...))...)
	}
	if request.Unproven {
		why := slices.Concat(news.Word(request.Doubts...).Blocks, []view.Block{whyUnproven(request)})
		return view.Report{Subject: subject(r.view, "Please CONFIRM"), Sections: []view.Section{asking(why...)}}
	}
	sections := []view.Section{asking(news.Word(request.Doubts...).Blocks...)}
	if !r.isMember() {
		return view.Report{Subject: subject(r.view, "Please CONFIRM"), Sections: sections}
	}
	if r.view.Phases.Open() != nil {
		sections = append(sections, compose.Section("", clockLine(r)))
	}
	return view.Report{Subject: subjectFor(r, "please CONFIRM"), Sections: sections}
}

func whyUnproven(request outcome.ConfirmRequest) view.Block {
	const newest = "Next time reply to the newest mail, which needs no CONFIRM. If it was not you who wrote, "
	switch {
	case request.KeyReplaced:
		return compose.Text("Your mail answers one whose key has been replaced, because others saw it. " + newest + "reply NEW KEY.")
	case request.KeyRevoked:
		return compose.Text("Your mail answers one whose key has been replaced since, as NEW KEY does. " + newest + "ignore this.")
	case request.Alias != "":
		return compose.Text("A mail with your key asks for what follows, but it came from %s. CONFIRM also lets that address write for you from now on. "+
			"If it is not yours, reply NEW KEY instead.", request.Alias)
	}
	return compose.Text("A mail in your name asks for what follows. Anyone can put your name on a mail, so the judge checks with you. " +
		"If it was not you, ignore this.")
}

func addressRequest(v *game.View, request outcome.AddressRequest) view.Report {
	return view.Report{
		Subject: subject(v, "Please CONFIRM your new address"),
		Sections: []view.Section{compose.Section("",
			compose.Alert("Reply CONFIRM to have the mail of the game %s sent here.", v.Name),
			compose.Text("It goes to %s now. If that is not you, ignore this mail.", request.OldAddress))},
	}
}

func invitation(v *game.View, n outcome.Invitation) view.Report {
	return view.Report{
		Subject: subject(v, "Will you play as a substitute?"),
		Sections: []view.Section{compose.Section("",
			compose.Text("%s asks you to play %s for them in the game %s (%s), %s.", n.Player, n.Seats, v.Name, v.Info.Title, when.FormatSpan(n.Span, n.Zone)),
			compose.Alert("Reply CONFIRM to accept, or NO."),
			compose.Text("For that time you would get the game's mail and give the orders, and its players would see your address. "+
				"If you ignore this, you will get no more mail from the game."))},
	}
}
