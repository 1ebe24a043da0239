package broker

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Embed starts a server that opens no port and keeps its streams in memory.
// JetStream wants a folder all the same, and any will do if dir does not.
func Embed(dir string) (*Conn, error) {
	c, err := embedIn(dir)
	if err == nil {
		return c, nil
	}
	spare, spareErr := os.MkdirTemp("", "umpire-nats-")
	if spareErr == nil {
		if c, spareErr = embedIn(spare); spareErr == nil {
			return c, nil
		}
	}
	return nil, fmt.Errorf("cannot start NATS in %s (%w) or in a temporary folder (%w). Make room on the disk, and see that the folder can be written", dir, err, spareErr)
}

func embedIn(dir string) (*Conn, error) {
	if err := errors.Join(os.RemoveAll(dir), os.MkdirAll(dir, 0o700)); err != nil {
		return nil, err
	}
	s, err := server.NewServer(&server.Options{
		ServerName: "umpire", DontListen: true, JetStream: true, StoreDir: dir, NoLog: true, NoSigs: true,
	})
	if err != nil {
		return nil, err
	}
	c := &Conn{prefix: defaultPrefix, stopServer: func() {
		s.Shutdown()
		s.WaitForShutdown()
		_ = os.RemoveAll(dir) // else the next start does
	}}
	if s.Start(); !s.JetStreamEnabled() || !s.ReadyForConnections(30*time.Second) {
		err = errors.New("JetStream did not get ready")
	} else if c.nats, err = nats.Connect("", nats.InProcessServer(s), nats.MaxReconnects(-1)); err == nil {
		c.js, err = jetstream.New(c.nats)
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}
