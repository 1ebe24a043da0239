package board

import (
	"net/http"
	"time"

	"umpire/cmd/umpire/internal/rehearsal/client"
)

// send posts a player's mail at the built-in post office, as their mail program would.
func (s Site) send(_ http.ResponseWriter, r *http.Request) (any, error) {
	var request struct{ Subject, Text, Nonce string }
	if err := decode(r, &request); err != nil {
		return nil, err
	}
	v, err := s.visit(r)
	switch {
	case err != nil:
		return nil, err
	case !s.hasMailbox(r):
		return nil, refusal{http.StatusForbidden, "Send the turn with your own mail program."}
	case v.Player == "":
		return nil, refusal{http.StatusForbidden, "Sign in first."}
	}
	// The same request gives the same Message-ID, and the judge carries out no mail twice.
	draft := client.Draft{
		From: v.Player, To: v.MailTo, Subject: request.Subject, Text: request.Text, Date: time.Now(), MessageID: digest(request) + "@mailbox.test",
	}
	if _, err := draft.Bytes(); err != nil {
		return nil, refusal{http.StatusBadRequest, "Nothing was sent: " + err.Error() + "."}
	}
	return struct{}{}, s.Mailbox.Post(r.Context(), draft)
}
