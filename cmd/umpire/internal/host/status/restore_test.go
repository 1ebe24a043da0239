package status

import (
	"slices"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/doubt"
)

func TestARestoresDoubtNeedsAttentionWhileItsGameIsPausedOrForAWeek(t *testing.T) {
	now := time.Date(2027, 1, 20, 9, 0, 0, 0, time.UTC)
	doubts := []doubt.Doubt{{Text: "A mail was refused.", From: "alice@example.org"}}
	var r Report
	r.addDifferences([]doubt.Difference{
		{Game: "kota", Time: now.AddDate(0, 0, -8), Doubts: doubts, Paused: true},
		{Game: "ipoh", Time: now.AddDate(0, 0, -8), Doubts: doubts},
		{Game: "penang", Time: now.AddDate(0, 0, -6), Doubts: doubts},
	}, now)
	want := []string{
		"Since the restore, kota is paused until its gamemaster writes RESUME. A mail was refused. It is from alice@example.org.",
		"Since the restore, penang may not be as it was. A mail was refused. It is from alice@example.org.",
	}
	if !slices.Equal(r.Attention, want) {
		t.Errorf("%q", r.Attention)
	}
}
