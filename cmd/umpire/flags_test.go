package main

import (
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"
)

func TestLogHasNoKeys(t *testing.T) {
	const key = "abcdefghijklmnopqrstuvwx"
	for format, want := range map[string]string{"text": "tries=3 retry=15m0s", "json": `"tries":3,"retry":"15m0s"`} {
		var log strings.Builder
		logger := logFlags{LogFormat: format, LogLevel: slog.LevelWarn}.logger(&console{err: &log})
		logger.Info("below the level")
		logger.Warn("put off", "to", "judge+"+key+"@example.org", "err", errors.New("550 <judge+"+key+"@example.org> is unknown"), "tries", 3, "retry", 15*time.Minute)
		if got := log.String(); strings.Contains(got, key) || strings.Contains(got, "below") || !strings.Contains(got, want) || !strings.Contains(got, "is unknown") {
			t.Errorf("as %s: %s", format, got)
		}
	}
}
