package service

import (
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/events"
	"umpire/mailer"
)

func TestAMailerSendsNoOtherJudgesMail(t *testing.T) {
	c := courier{setup: &config.Setup{Account: mailer.Account{Address: judge.Address}}}
	err := c.deliver(t.Context(), events.Notice{From: "judge@example.org", To: "alice@example.org"})
	if err == nil || !strings.Contains(err.Error(), "the judge is judge@example.org") {
		t.Errorf("got %v", err)
	}
}
