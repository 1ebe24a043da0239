package broker

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"umpire/cmd/umpire/internal/host/datadir"
)

// Embed starts a server that opens no port and keeps its streams in memory, and
// connects to it. The caller must have the data folder to itself.
//
// JetStream needs a writable folder all the same. Each server makes a new one in
// the data folder, so nothing that a crash has left there can keep it from starting.
func Embed(dataDir string) (*Conn, error) {
	removeScratchFolders(dataDir)
	c, err := startServer(dataDir)
	if err != nil {
		return nil, fmt.Errorf("cannot start NATS in %s (%w). Make room on the disk, and see that the folder can be written", dataDir, err)
	}
	return c, nil
}

// removeScratchFolders ignores failures, since those folders hold no data.
func removeScratchFolders(dataDir string) {
	entries, _ := os.ReadDir(dataDir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), datadir.NATSPrefix) {
			_ = os.RemoveAll(filepath.Join(dataDir, entry.Name()))
		}
	}
}

func startServer(dataDir string) (*Conn, error) {
	scratch, err := os.MkdirTemp(dataDir, datadir.NATSPrefix)
	if err != nil {
		return nil, err
	}
	s, err := server.NewServer(&server.Options{
		ServerName: "umpire", DontListen: true, JetStream: true, StoreDir: scratch, NoLog: true, NoSigs: true,
	})
	if err != nil {
		return nil, err
	}
	c := &Conn{prefix: defaultPrefix, stopServer: func() {
		s.Shutdown()
		s.WaitForShutdown()
		_ = os.RemoveAll(scratch) // or else the next start does
	}}
	s.Start()
	if !s.JetStreamEnabled() || !s.ReadyForConnections(30*time.Second) {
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
