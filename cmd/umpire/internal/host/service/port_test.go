package service

import (
	"log/slog"
	"net"
	"strings"
	"testing"
)

func TestOnlyTheDefaultWebPortGivesWayToAnother(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	c := Config{
		Dir: t.TempDir(), SMTPListen: "127.0.0.1:0", IMAPListen: "127.0.0.1:0", WebListen: taken.Addr().String(),
		Log: slog.New(slog.DiscardHandler),
	}
	if _, err := Open(c); err == nil || !strings.Contains(err.Error(), "--web-listen") {
		t.Fatalf("a busy port that was asked for gives %v", err)
	}
	c.WebAnyPort = true
	s, err := Open(c)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if !strings.HasPrefix(s.Site, "http://127.0.0.1:") || s.Site == "http://"+c.WebListen {
		t.Errorf("the pages are at %s", s.Site)
	}
}
