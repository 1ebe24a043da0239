package judge

import (
	"bytes"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/message"
	"umpire/cmd/umpire/internal/host/ratelimit"
	"umpire/mailer"
)

const (
	// maxKeysPerMail bounds the look-ups for one mail. Those of its header come first.
	maxKeysPerMail = 1000
	// maxExposureNotesPerDay keeps a robot that copies someone in from looping on them.
	maxExposureNotesPerDay = 20
	maxReadersNamed        = 3
)

// exposure is a key that a mail has shown to others, and that its holder has yet to hear of.
type exposure struct {
	keys.Holder
	others []string
}

// replaceExposedKeys replaces every key that a mail shows to others than its holder.
// The mail itself still counts, since its sender has been identified by now.
func (t *tx) replaceExposedKeys(in incoming) {
	readers := t.otherReaders(in.letter)
	if len(readers) == 0 {
		return
	}
	for _, key := range in.shownKeys {
		if holder, others := t.keys.ReplaceExposed(key, readers); len(others) > 0 {
			t.j.log.Info("key replaced: a mail showed it to others", "game", holder.Game, "of", holder.Address)
			t.exposures = append(t.exposures, exposure{holder, others})
		}
	}
	t.exposures = lo.UniqBy(t.exposures, func(e exposure) keys.Holder { return e.Holder })
}

// otherReaders lists a letter's addressees but for its sender and the judge, to which
// mail may be forwarded from an address that it does not know.
func (t *tx) otherReaders(letter mailer.Letter) []string {
	own := t.j.policy.own()
	return lo.Reject(letter.Addressees, func(address string, _ int) bool {
		return own.Matches(address) || t.keys.Valid(own.KeyIn(address)) || slices.Contains(letter.DeliveredTo, address) ||
			keys.SameMailbox(address, letter.From)
	})
}

// keysShownIn searches the raw mail too, for every header field, link and attached mail.
func keysShownIn(in incoming, policy Policy) []string {
	if !policy.isPersonal(in.letter) || lo.EveryBy(in.letter.Addressees, policy.own().Matches) {
		return nil
	}
	unfolded := bytes.ReplaceAll(in.arrival.Raw, []byte("=\r\n"), nil) // quoted-printable breaks lines anywhere
	found := slices.Concat(policy.keysIn(in.letter), keys.FindAll(strings.ToLower(string(unfolded)+"\n"+in.letter.Text())))
	return lo.Subset(lo.Uniq(found), 0, maxKeysPerMail)
}

func (e exposure) message() message.Message {
	named := strings.Join(lo.Subset(e.others, 0, maxReadersNamed), ", ")
	if len(e.others) > maxReadersNamed {
		named += " and others"
	}
	return message.Message{
		Subject: "You have a new key",
		Alert:   "You have a new key, because a mail that showed the old one also went to " + named + ".",
		Advice: "With it they could have written in your name. From now on, reply to this mail or a later one; " +
			"a reply to an earlier one will be asked to CONFIRM. To write to other players, use PRESS.",
	}.In(e.Game)
}

// explainNewKey adds the reason for a replaced key to the first mail that has the new one.
func (t *tx) explainNewKey(game string, mail *adjudicator.Outgoing) {
	i := slices.IndexFunc(t.exposures, func(e exposure) bool { return e.Holder == keys.Holder{Game: game, Address: mail.To} })
	if i < 0 {
		return
	}
	sections := mail.Report.Sections
	opening := min(1, len(sections)) // what became of the mail comes first
	mail.Report.Sections = slices.Concat(sections[:opening], []view.Section{t.exposures[i].message().Section()}, sections[opening:])
	t.exposures = slices.Delete(t.exposures, i, i+1)
}

// sendNewKeys writes to those whose key was replaced, and who got no mail that says so.
func (t *tx) sendNewKeys() {
	for _, e := range t.exposures {
		if t.j.index.TakesPart(e.Game, e.Address) && t.limits.Allow(ratelimit.Daily("exposed/"+e.Address, maxExposureNotesPerDay)) {
			t.send(e.Address, t.keys.KeyOf(e.Game, e.Address), e.message())
		}
	}
}

// mayComeFromForward reports whether a mail's key proves too little. Without
// plus-addressing, every forward of a report can carry it. Then it takes a ticket, which no
// report has, or a signature on a mail that was meant for the judge: a forward is signed too.
func (t *tx) mayComeFromForward(in incoming, holder keys.Sender) bool {
	policy := t.j.policy
	sure := t.trusted || holder.ByTicket || in.signed && slices.ContainsFunc(in.letter.Addressees, policy.own().Matches)
	return policy.NoPlus && !sure
}
