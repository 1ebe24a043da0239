package adjudicator

import (
	"slices"
	"strconv"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// A proposal is a gamemaster's mail that the players write together.

func (g *Game) openProposal() *proposal {
	if p := g.proposal; p != nil && (!p.GoesBack || p.phase == len(g.phases)) {
		return p
	}
	return nil
}

func (r *reading) propose(c command) error {
	proposed := readCommand(Line{Text: c.args})
	switch {
	case r.proxy:
		return rules.Refuse("", "Only a seat's own player can PROPOSE.")
	case proposed.is("PREVIEW"):
		return rules.Refuse("", "PREVIEW cannot be proposed. Propose the command itself, as in PROPOSE PAUSE: nothing changes until every player agrees.")
	case proposed.verb == nil || proposed.verb.who != official || proposed.is("FOR"):
		return rules.Refuse("", "PROPOSE takes a gamemaster's command, as in PROPOSE EXTEND 3d. HELP GAMEMASTER lists them; FOR cannot be proposed.")
	case proposed.is("SEAT") && slices.Contains(syntax.FoldedWords(proposed.args), "me"):
		return rules.Refuse("", "In a proposal, write the address in full.")
	}
	r.proposed = append(r.proposed, proposed)
	return nil
}

// closeProposal tries the mail's PROPOSE lines as one, and puts them to the
// players if they would work.
func (r *reading) closeProposal() {
	if len(r.proposed) == 0 {
		return
	}
	made := proposalMade{Reason: r.reason}
	for _, c := range r.proposed {
		made.Commands = append(made.Commands, c.text)
	}
	trial := r.byAgreement(made, true)
	if len(trial.refused) > 0 {
		r.refused, r.doubts = append(r.refused, trial.refused...), r.doubts+1
		return
	}
	blocks := []view.Block{compose.Text("%s proposes, as proposal %d:", r.g.titles(r.g.seatsOf(r.mail.From)), r.g.proposals+1), compose.Quote(made.Commands...)}
	if made.Reason != "" {
		blocks = append(blocks, compose.Text("The reason given:"), compose.Quote(made.Reason))
	}
	for _, q := range trial.questions {
		blocks, made.GoesBack = append(blocks, q.blocks...), made.GoesBack || q.doubt == doubtBack
	}
	r.emit(made)
	r.tell(distinct(r.g.players(), r.g.officials()), "a proposal", append(blocks, compose.Text("It is carried out when every player has replied AGREE."))...)
	if err := r.assent(); err != nil {
		r.refuse(r.proposed[0], err)
	}
}

// byAgreement runs a proposal's commands on a fork of the sitting.
func (r *reading) byAgreement(made proposalMade, dry bool) *reading {
	sub := &reading{sitting: r.fork(), mail: r.mail, author: byAgreement, reason: made.Reason}
	sub.dry = sub.dry || dry
	for _, line := range made.Commands {
		sub.commands = append(sub.commands, readCommand(Line{Text: line}))
	}
	for _, c := range sub.commands {
		if free := r.g.seatsWhere((*seat).free); len(free) > 0 && r.g.started() && !c.is("SEAT") {
			sub.refuse(c, rules.Refuse("", "Nobody can agree for %s, whose seat is free. Until it is filled, only SEAT can be proposed.", r.g.titles(free)))
		} else {
			sub.run(c)
		}
	}
	return sub
}

func (r *reading) agree(c command) error {
	p := r.g.openProposal()
	switch {
	case r.proxy:
		return rules.Refuse("", "Only a seat's own player can AGREE.")
	case p == nil:
		return rules.Refuse("", "No proposal is open. To accept a draw, write DRAW.")
	case c.args != "" && c.args != strconv.Itoa(p.number),
		// A bare AGREE must not land on a proposal that its sender has not seen.
		c.args == "" && p.number > 1 && (c.held != nil || r.mail.Answers < p.event):
		return rules.Refuse("", "The open proposal is number %d: %s. To agree to that one, write AGREE %[1]d.", p.number, prose.And(p.Commands))
	}
	if err := r.assent(); err != nil {
		return err
	}
	return r.accept(c, "You agree to proposal %d.", p.number)
}

// assent records the sender's agreement, and carries the proposal out if it
// was the last one missing.
func (r *reading) assent() error {
	if !slices.Contains(r.g.proposal.agreed, r.mail.From) {
		r.emit(proposalAgreed{Address: r.mail.From})
	}
	p := r.g.proposal
	if slices.ContainsFunc(r.g.players(), func(address string) bool { return !slices.Contains(p.agreed, address) }) {
		return nil
	}
	r.emit(proposalClosed{})
	sub := r.byAgreement(p.proposalMade, false)
	if len(sub.refused) > 0 {
		r.tell(without(r.g.players(), r.mail.From), "the proposal has lapsed",
			compose.Text("All agreed to proposal %d, but it can no longer be carried out.", p.number), compose.Rulings(sub.refused...))
		return rules.Refuse("", "Proposal %d can no longer be carried out. %s", p.number, sub.refused[0].Text)
	}
	*r.sitting = *sub.sitting
	r.accepted, r.rolls = append(r.accepted, sub.accepted...), append(r.rolls, sub.rolls...)
	return nil
}

func (r *reading) disagree(c command) error {
	p := r.g.openProposal()
	if p == nil || r.proxy {
		return rules.Refuse("", "No proposal waits for you.")
	}
	r.emit(proposalClosed{})
	r.tell(distinct(r.g.players(), r.g.officials()), "the proposal is turned down",
		compose.Text("%s has turned proposal %d down.", r.g.titles(r.g.seatsOf(r.mail.From)), p.number))
	return r.accept(c, "The proposal is closed.")
}
