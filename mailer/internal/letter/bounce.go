package letter

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/emersion/go-message/textproto"
	"github.com/jhillyerd/enmime/v2"
	"github.com/samber/lo"

	"umpire/mailer/internal/refusal"
)

// maxExplanation is how much of each part of a bounce is searched.
const maxExplanation = 64 << 10

var (
	statusRecipient = regexp.MustCompile(`(?im)^(?:final|original)-recipient:.*`)
	statusAction    = regexp.MustCompile(`(?im)^action:\s*(\w+)`)
	statusFailed    = regexp.MustCompile(`(?im)^action:\s*fail`)

	delayWarning = regexp.MustCompile(`(?i)\bdelay(ed)?\b|warning (message )?only|only a warning|` +
		`will (be retried|retry|keep trying|continue (to try|trying))|not yet been delivered`)
	returnedCopy = regexp.MustCompile(`(?im)^(received|return-path|dkim-signature):|` +
		`^\W*(original message|this is a copy|below this line|unsent message)`)
	aboutSender = regexp.MustCompile(`(?i)(mail from|envelope.(from|sender)|message-id|reply-to|\bfrom):?\s*<?\S+@\S+`)
)

// failedAddresses returns whom a bounce gives up on. It believes the standard
// report (RFC 3464) first, then Exim's header, then the prose.
func failedAddresses(header textproto.Header, root *enmime.Part, l Letter) []string {
	var prose string
	for _, p := range allParts(root) {
		status := strings.HasSuffix(p.ContentType, "delivery-status")
		if !status && !isPlainText(p) {
			continue
		}
		text, err := partText(p)
		if err != nil {
			text = string(p.Content) // Addresses are ASCII, whatever surrounds them.
		}
		text = text[:min(len(text), maxExplanation)]
		if statusAction.MatchString(text) && statusRecipient.MatchString(text) {
			return reportedFailures(text)
		}
		if prose == "" {
			prose = text
		}
	}
	if failed := addresses(header.Get("X-Failed-Recipients")); len(failed) > 0 {
		return distinct(failed)
	}
	return explainedFailures(prose, l, addresses(header.Get("To")))
}

func reportedFailures(report string) []string {
	var failed []string
	for group := range strings.SplitSeq(report, "\n\n") {
		action := statusAction.FindStringSubmatch(group)
		if action != nil && strings.HasPrefix(strings.ToLower(action[1]), "fail") {
			failed = append(failed, addressesIn(strings.Join(statusRecipient.FindAllString(group, 2), " "))...)
		}
	}
	return distinct(failed)
}

// explainedFailures takes every address in the prose but those of the mail
// system and the judge.
func explainedFailures(prose string, l Letter, judge []string) []string {
	if at := returnedCopy.FindStringIndex(prose); at != nil {
		prose = prose[:at[0]]
	}
	if delayWarning.MatchString(l.Subject) || delayWarning.MatchString(prose) {
		return nil
	}
	named := addressesIn(aboutSender.ReplaceAllString(prose, ""))
	return distinct(slices.DeleteFunc(named, func(address string) bool {
		return daemonSender.MatchString(address) || address == l.From || slices.Contains(judge, address)
	}))
}

// Returned is what a bounce tells of the mail that failed. It is zero for a warning of delay.
type Returned struct {
	// IDs has the message ids that the bounce quotes, among which should be that mail's.
	IDs []string
	// Account is set if the fault is the sending account's, such as a cap that is
	// reached, and TooLarge if it is the mail's size. Unexplained is a failure with no known reason.
	Account, TooLarge, Unexplained bool
}

func returned(header textproto.Header, root *enmime.Part, l Letter, raw []byte) Returned {
	var prose, report string
	for _, p := range allParts(root) {
		text := string(p.Content[:min(len(p.Content), maxExplanation)])
		if strings.HasSuffix(p.ContentType, "delivery-status") {
			report = cmp.Or(report, text)
		} else if prose == "" && isPlainText(p) {
			prose, _ = partText(p) // the report may do without it
		}
	}
	// What follows is the mail itself, in which a player may have written anything.
	prose = returnedCopy.Split(prose[:min(len(prose), maxExplanation)], 2)[0]
	if statusAction.MatchString(report) && !statusFailed.MatchString(report) || report == "" && delayWarning.MatchString(l.Subject+"\n"+prose) {
		return Returned{}
	}
	// The prose may list every cause that the reader could look into.
	reason := cmp.Or(refusal.Of(report), refusal.Of(strings.Join(strings.Fields(prose), " ")))
	ids := messageIDs(header.Get("In-Reply-To") + header.Get("References") + header.Get("X-Original-Message-Id"))
	for _, match := range bracketedID.FindAllSubmatch(raw[:min(len(raw), 4*maxExplanation)], 10*maxAddresses) {
		ids = append(ids, string(match[1]))
	}
	for i, id := range ids {
		ids[i] = strings.TrimPrefix(id, SparePrefix)
	}
	return Returned{IDs: lo.Uniq(ids), Account: reason == refusal.Account, TooLarge: reason == refusal.Size, Unexplained: reason == refusal.Unknown}
}
