package judge_test

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"umpire/cmd/umpire/internal/account/signature"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
)

func TestASlipOfDNSCostsNoOrder(t *testing.T) {
	judgetest.New(t) // so that what tests share is made outside the bubble
	synctest.Test(t, func(t *testing.T) {
		h, downUntil := judgetest.New(t), time.Now().Add(3*time.Minute)
		h.RestartWith(judge.Policy{Verify: func([]byte, string, time.Time) error {
			if time.Now().Before(downUntil) {
				return fmt.Errorf("the key %w", signature.ErrLookUp)
			}
			return nil
		}})
		h.Want(h.Reply(alice, march), "Accepted")

		h.Now, downUntil = h.Now.Add(time.Hour), time.Now().Add(day)
		h.Want(h.Reply(alice, "DONE"), "could not be checked", "in a few minutes")
		began := time.Now()
		h.Want(h.Reply(alice, "DONE"), "could not be checked")
		h.Want(h.Send(bob, judge.Address, "PASS"), "could not be checked")
		if waited := time.Since(began); waited > 0 {
			t.Errorf("the game has waited %v for a second mail, or for one without a key", waited)
		}
	})
}
