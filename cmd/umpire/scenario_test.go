package main

import (
	"strings"
	"testing"

	"umpire/adjudicator"
)

func TestACheckFailsOnARefusedOrder(t *testing.T) {
	must(t, refusedOrders(adjudicator.Played{}))
	const first = "check 2.1 BUY 9 tanks: WC-1 That costs too much."
	if err := refusedOrders(adjudicator.Played{Refusals: []string{first, "another"}}); err == nil || !strings.Contains(err.Error(), first) {
		t.Errorf("got %v", err)
	}
}
