//go:build integration

package adjudicator_test

import "testing"

func TestIntegrationManyDamagedOrders(t *testing.T) { tryDamagedLines(t, 200) }
