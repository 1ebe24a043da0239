package secrecy

import (
	"runtime/debug"
	"testing"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // the tests keep little and throw much away
	m.Run()
}
