package refusal

import "testing"

func TestOf(t *testing.T) {
	for text, want := range map[string]Reason{
		"5.3.4 Message size exceeds fixed limit":                   Size,
		"5.2.3 Your message exceeded Google's message size limits": Size,
		"Status: 5.7.236": Account,
		"You have reached a limit for sending mail.":                      Account,
		"5.2.2 SubmissionQuotaExceededException":                          Account,
		"5.2.2 No room":                                                   Temporary,
		"5.1.10 RESOLVER.ADR.RecipientNotFound":                           Recipient,
		"5.1.1 <ratelimit@example.org>: gone":                             Recipient,
		"Requested action not taken: mailbox unavailable":                 Recipient,
		"5.7.1 Rejected by the host at 5.1.8.20, and then by 10.5.4.5":    Unknown,
		"5.1.80 is not the code for a bad sender, though it begins as it": Unknown,
	} {
		if got := Of(text); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}
