// Package retry paces repeated attempts.
package retry

import (
	"context"
	"time"
)

// Backoff is the pause after so many failures in a row: from a second, doubling
// up to limit.
func Backoff(failures int, limit time.Duration) time.Duration {
	return min(time.Second<<min(max(failures-1, 0), 20), limit)
}

// Sleep waits, and reports false if ctx ends first.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
