// Package refusal tells from a mail server's words what it has refused. The same
// words come in an answer over SMTP and in a bounce.
package refusal

import "regexp"

// Reason is what a refusal is about.
type Reason int

// The reasons.
const (
	Unknown   Reason = iota
	Size             // the mail is too large
	Account          // no mail at all would be taken from this sender
	Temporary        // the recipient has no room, or the like
	Recipient        // there is no such address
)

// status matches any of some enhanced status codes (RFC 3463), but no part of an IP address.
func status(codes string) string { return `(^|[^\d.])(` + codes + `)(\.?$|\.?[^\d.])|` }

// The first pattern that matches decides.
var patterns = []struct {
	reason Reason
	words  *regexp.Regexp
}{
	{Size, regexp.MustCompile(`(?i)` + status(`5\.3\.4|5\.2\.3`) +
		`(message|mail|file) (is |was )?too (big|large)|(message|mail) size .{0,20}exceed|size limit|` +
		`exceeds? .{0,30}(message|maximum) size|MessageTooBig|MaxSendSize`)},
	{Account, regexp.MustCompile(`(?i)` + status(
		`5\.4\.5|`+ // Gmail's daily cap
			`5\.7\.[89]|5\.7\.14|5\.7\.57|5\.7\.139|`+ // the login
			`5\.1\.[78]|5\.7\.60|5\.2\.25[1-5]|`+ // the sender is blocked, throttled or not allowed
			`5\.1\.90|5\.7\.23[236]|`+ // Microsoft's daily caps
			`5\.7\.50[1-3]|5\.7\.70[058]|5\.7\.750`) + // Microsoft has banned the account or its tenant
		`OutboundSpam|SendAsDenied|submission.{0,20}quota|RefuseQuota|rate.?limit|reached a limit|` +
		`(sending|daily|hourly|relay) .{0,20}(limit|quota)|too (many|much) (messages|e?-?mail)|` +
		`exceeded the max (e?mails|defers)|unusual sending activity|outgoing mail .{0,40}suspended|` +
		`(sender address|client host|helo command) rejected|sending (is )?(paused|suspended|disabled)|` +
		`authenticat(e|ion) (is )?(required|failed|first)|not authenticated`)},
	{Temporary, regexp.MustCompile(`(?i)` + status(`5\.2\.2|5\.3\.1`) +
		`quota|too many|mailbox (is )?full|relay(ing)? (access )?(denied|not)`)},
	{Recipient, regexp.MustCompile(`(?i)` + status(`5\.1\.[1236]|5\.1\.10|5\.2\.1`) +
		`no such (user|mailbox|recipient|address|domain)|(user|recipient|mailbox|address|domain) (is )?(unknown|not found|unavailable|disabled)|` +
		`(unknown|invalid|bad|unroute?able) (user|recipient|mailbox|address)|does ?n[o']t exist|recipient address rejected`)},
}

// A refusal repeats the recipient, who could be called ratelimit@.
var address = regexp.MustCompile(`\S+@\S+`)

// Of returns the reason in a text.
func Of(text string) Reason {
	text = address.ReplaceAllString(text, "")
	for _, p := range patterns {
		if p.words.MatchString(text) {
			return p.reason
		}
	}
	return Unknown
}
