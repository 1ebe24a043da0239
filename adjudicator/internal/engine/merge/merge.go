// Package merge works out how the orders of a mail meet those that a seat has on
// file: which are repeats, which replace others, and where each new one goes. It
// judges no order, and knows no game.
package merge

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Submission is an order on its way to the file, or a line that fell short.
type Submission struct {
	Typed string
	// Order is nil if the line could not be understood.
	Order   *rules.Order
	Refusal *rules.Refusal
	// Above has the indexes of the orders on file that are to stay below it.
	Above []int

	// Question is set if it could as well be meant beside the order that it would
	// replace. Unless the two cannot stand together, the player must be asked.
	Question *rules.Refusal

	// heading is the one over it in its mail, if any.
	heading string
	// replaces has the orders on file whose place it takes.
	replaces []rules.Number
}

func (sub Submission) repeats(old rules.Order) bool {
	return sub.Order != nil && sub.Order.Text == old.Text && len(sub.Order.Waived) == 0
}

// Options are the ways in which a batch can meet the file.
type Options struct {
	// MayResend lets a batch that repeats most of the file replace it.
	MayResend bool
	// Add files a line as often as the batch has it, and files an order that is on
	// file again if it claims nothing.
	Add bool
	// Yields is set for orders that were held for CONFIRM. They give way to
	// those whose index is above Since.
	Yields bool
	Since  int
}

func (o Options) adds(sub Submission) bool {
	return o.Add && len(sub.Order.Claims) == 0 && !sub.Order.Heading
}

// YieldsTo reports whether an order on file is newer than the batch.
func (o Options) YieldsTo(old rules.Order) bool { return o.Yields && old.Number.Index > o.Since }

// Plan is how a batch meets the file, before any order is judged.
type Plan struct {
	// Fresh is what is left to file, each with its place. Setting the Refusal of
	// one keeps it from replacing anything.
	Fresh []Submission
	// Notes tell the player about the rest of the batch.
	Notes []string

	// repeated has the orders on file that the batch has too, in the same place.
	repeated map[rules.Number]bool
	// resend is set if the batch replaces all the others.
	resend bool
}

// NewPlan takes out of a batch what is on file already or has been overtaken.
func NewPlan(onFile []rules.Order, batch []Submission, options Options) *Plan {
	plan := &Plan{repeated: map[rules.Number]bool{}}
	batch = questionDuplicates(underHeadings(batch), options)
	file := newFile(onFile)
	twins := file.twins(batch)
	plan.resend = options.MayResend && file.isResent(batch, twins)
	for k, stays := range arrange(onFile, batch, twins, plan.resend) {
		sub := batch[k]
		if sub.Order == nil || options.adds(sub) {
			plan.Fresh = append(plan.Fresh, sub)
			continue
		}
		newer := slices.IndexFunc(onFile, func(old rules.Order) bool { return options.YieldsTo(old) && old.Clashes(*sub.Order) })
		switch {
		case stays >= 0:
			plan.repeated[onFile[stays].Number] = true
			plan.notef("%s was on file already.", onFile[stays].Listed())
		case newer >= 0:
			plan.notef("%s is not filed: you have since ordered %s.", sub.Order.Text, onFile[newer].Text)
		default:
			plan.Fresh = append(plan.Fresh, file.displace(sub, twins[k], twins, plan.resend))
		}
	}
	plan.dropAnnouncement()
	return plan
}

// dropAnnouncement passes over an opening "Oops", if the correction follows in full.
func (p *Plan) dropAnnouncement() {
	if f := p.Fresh; len(f) > 1 && f[0].Refusal != nil && f[0].Refusal.Announces && len(f[1].replaces) > 0 {
		p.notef("%s was taken for a remark on the order below it.", prose.Quote(f[0].Typed))
		p.Fresh = f[1:]
	}
}

// Repeats reports whether the batch has an order on file too, in the same place.
func (p *Plan) Repeats(old rules.Order) bool { return p.repeated[old.Number] }

// Removes reports whether an order leaves the file: because the batch Replaces it,
// or is a resend that lacks it.
func (p *Plan) Removes(old rules.Order) bool { return !p.Repeats(old) && (p.resend || p.Replaces(old)) }

// Replaces reports whether a new order takes the place of one on file.
func (p *Plan) Replaces(old rules.Order) bool {
	return slices.ContainsFunc(p.Fresh, func(sub Submission) bool {
		return sub.Refusal == nil && slices.Contains(sub.replaces, old.Number)
	})
}

func (p *Plan) notef(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}

// underHeadings notes on each line the heading over it, and drops a heading that is in force already.
func underHeadings(batch []Submission) (rest []Submission) {
	heading := ""
	for _, sub := range batch {
		if sub.Order != nil && sub.Order.Heading {
			if heading == sub.Order.Text {
				continue
			}
			heading = sub.Order.Text
		}
		sub.heading = heading
		rest = append(rest, sub)
	}
	return rest
}

// questionDuplicates refuses a line that the batch has already under the same
// heading. It may be a second order, a line pasted twice, or a copy left unedited.
func questionDuplicates(batch []Submission, options Options) []Submission {
	type line struct{ heading, text string }
	seen := map[line]bool{}
	for k, sub := range batch {
		if sub.Order == nil || sub.Order.Heading || options.Add {
			continue
		}
		l := line{sub.heading, sub.Order.Text}
		if seen[l] {
			batch[k] = Submission{Typed: sub.Typed, Refusal: rules.Refuse("", "Your mail has this order twice, and only the first counts. "+
				"If you meant more, send one line with the total.")}
		}
		seen[l] = true
	}
	return batch
}
