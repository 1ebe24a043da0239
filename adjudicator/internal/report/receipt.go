package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/report/news"
	"umpire/adjudicator/internal/report/picture"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const (
	maxIgnoredShown  = 20
	maxIgnoredLength = 100
)

func receipt(r reader, rc outcome.Receipt, maps picture.Cache) view.Report {
	v := r.view
	answers, unanswered := answerAll(r, rc.Answers)
	verdicts := verdictsShown(r, rc, unanswered)
	alerts := news.Word(rc.Alerts...)
	opening, told := openReceipt(r, rc)

	headline := opening.Headline
	if n := len(verdicts.Refused); n > 0 && !rc.Rejected {
		headline = prose.Join(", ", headline, fmt.Sprintf("%d refused", n))
	}
	if len(verdicts.Accepted) > 0 {
		headline = cmp.Or(headline, "accepted")
	}
	if len(rc.Standing) > 0 {
		headline = cmp.Or(headline, "standing orders")
	}
	headline = cmp.Or(headline, alerts.Headline, strings.ToLower(string(rc.FirstQuestion)), "nothing was read as a command")

	accepted, newsTitle := "Accepted", ""
	if rc.Undone {
		accepted = "Would be accepted"
	}
	if rc.Trial != "" {
		newsTitle = "What it would do"
	}
	sections := []view.Section{compose.Section("", slices.Concat(alerts.Blocks, opening.Blocks, stillWaiting(rc))...)}
	sections = append(sections, news.Verdicts(verdicts, accepted)...)
	sections = append(sections, compose.Section("How your post was read", compose.List(rc.Remarks...)), compose.Section(newsTitle, told...))
	if !rc.ReportFollows && rc.Report == nil {
		for _, id := range rc.OrdersChanged {
			sections = append(sections, compose.Section("", picture.Orders(rules.Map(v.Position(), v.SeatContext(id)))))
		}
	}
	for _, id := range rc.Standing {
		sections = append(sections, standingOrders(v, id, true))
	}
	sections = append(append(sections, answers...), ignored(rc.Ignored), awaited(r, rc))

	switch {
	case rc.Report != nil:
		report := fullReport(r, *rc.Report, news.Words{Headline: headline}, maps, true)
		report.Sections = append(compose.NonEmpty(sections), report.Sections...)
		return report
	case rc.PhaseAnswered != "": // the report that follows says where things stand
		return view.Report{Subject: subject(v, prose.Capitalise(rc.PhaseAnswered)+": "+headline), Sections: compose.NonEmpty(sections)}
	case rc.ReportFollows || !rc.Proven:
		return view.Report{Subject: subject(v, prose.Capitalise(headline)), Sections: compose.NonEmpty(sections)}
	}
	return note(r, headline, sections...)
}

// openReceipt returns what a receipt says first, and the sender's news.
func openReceipt(r reader, rc outcome.Receipt) (opening news.Words, told []view.Block) {
	switch {
	case rc.Rejected:
		alert := compose.Alert("Nothing in your mail was applied. Mend what is refused, and send all of it again.")
		return news.Words{Headline: "NOT APPLIED", Blocks: []view.Block{alert}}, nil
	case rc.Trial != "":
		alert := compose.Alert("This was a %s, so nothing was filed or changed. To do it, send the mail again without that line.", rc.Trial)
		return news.Words{Headline: string(rc.Trial) + " only", Blocks: []view.Block{alert}}, news.Word(slices.Concat(rc.News, rc.Doubts)...).Blocks
	}
	for _, finality := range rc.Finality {
		words := news.Finality(finality)
		if opening.Blocks = append(opening.Blocks, words.Blocks...); opening.Headline != news.NotFinal {
			opening.Headline = cmp.Or(words.Headline, opening.Headline)
		}
	}
	own := news.Word(rc.News...)
	opening.Headline, told = cmp.Or(opening.Headline, own.Headline), own.Blocks
	if rc.ReportFollows && r.isMember() { // which has the news in full
		told = append(slices.DeleteFunc(told, func(b view.Block) bool { return b.Alert == "" }), compose.Text("The report follows in a mail of its own."))
	}
	return opening, told
}

func verdictsShown(r reader, rc outcome.Receipt, unanswered []view.Ruling) outcome.Verdicts {
	var shown outcome.Verdicts
	shown.Add(rc.Verdicts)
	shown.Add(outcome.Verdicts{Refused: unanswered})
	if rc.Schedule != nil {
		shown.Notef("%s", schedule(*rc.Schedule, r.now))
	}
	if rc.Rejected {
		shown.Cleared, shown.Notes, shown.Dropped, shown.Restated = "", nil, nil, nil
	}
	if rc.Undone {
		for _, list := range [][]view.Ruling{shown.Accepted, shown.Refused} {
			for i := range list {
				list[i].Number = "" // they are not on the record
			}
		}
	}
	return shown
}

func stillWaiting(rc outcome.Receipt) []view.Block {
	var blocks []view.Block
	if held := rc.Waiting; held != nil {
		blocks = append(blocks, compose.Alert("This still waits. Reply CONFIRM to carry it out, or NO to drop it."), compose.Quote(held.Quoted()...))
		if held.Alias != "" {
			blocks = append(blocks, whyUnproven(outcome.ConfirmRequest{Alias: held.Alias}))
		}
	}
	for _, held := range rc.AlsoWaiting {
		blocks = append(blocks, compose.Alert("This still waits for your answer to the mail that asked about it."), compose.Quote(held.Quoted()...))
	}
	return blocks
}

func ignored(chat []command.Command) view.Section {
	var shown []string
	for _, c := range chat[:min(len(chat), maxIgnoredShown)] {
		line := prose.Clip(c.Text, maxIgnoredLength)
		if c.HasBlank() {
			line += "  (not filled in)"
		} else if verb := c.Resembles(); verb != command.Chat {
			line += "  (did you mean " + string(verb) + "?)"
		}
		shown = append(shown, line)
	}
	var rest view.Block
	if more := len(chat) - len(shown); more > 0 {
		rest = compose.Text("And %s more.", prose.Count(more, "line"))
	}
	return compose.Section("Ignored", compose.Quote(shown...), rest)
}
