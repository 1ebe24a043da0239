package judge_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/host/judge/judgetest"
)

func TestAMailWithNoLinesIsAnsweredOnceHoweverOftenItIsDelivered(t *testing.T) {
	t.Parallel()
	h := judgetest.New(t)
	for name, text := range map[string]string{"empty": "", "past a limit": strings.Repeat("MOVE to to to to to\n", 8000)} {
		first := h.Arrival(alice, h.Last[alice].ReplyTo, text)
		h.Want(h.Deliver(first), alice)
		copied, longer := first, first
		copied.Raw = slices.Concat([]byte("Received: by another.example.org\r\n"), first.Raw)
		if got := h.Deliver(copied); got != "" {
			t.Errorf("%s: the second copy is answered with %.200s", name, got)
		}
		longer.Raw = slices.Concat(first.Raw, []byte("\r\n\r\n"))
		h.Want(h.Deliver(longer), alice)
	}
}
