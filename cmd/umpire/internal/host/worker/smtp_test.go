package worker

import (
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/account/signature"
	"umpire/events"
	"umpire/mailer"
)

func TestAMailerSendsNoOtherJudgesMail(t *testing.T) {
	s := NewSMTP(mailer.Account{Address: "umpire@umpire.test"}, signature.Signer{})
	defer s.Close()
	err := s.Deliver(t.Context(), events.Notice{From: "judge@example.org", To: "alice@example.org"})
	if err == nil || !strings.Contains(err.Error(), "the judge is judge@example.org") {
		t.Errorf("got %v", err)
	}
}
