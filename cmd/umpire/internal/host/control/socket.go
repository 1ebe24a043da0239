package control

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"umpire/cmd/umpire/internal/host/datadir"
)

const (
	// longestPath is what every system allows for the path of a socket.
	longestPath = 100
)

// onSocket calls use with a path to the folder's socket that is short enough,
// by way of a link if need be.
func onSocket(dir string, use func(path string) error) error {
	if path := filepath.Join(dir, datadir.Socket); len(path) <= longestPath {
		return use(path)
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	short, err := os.MkdirTemp("", "umpire")
	if err != nil {
		return err
	}
	defer os.RemoveAll(short)
	if err := os.Symlink(absolute, filepath.Join(short, "d")); err != nil {
		return err
	}
	return use(filepath.Join(short, "d", datadir.Socket))
}

// Serve answers for a folder that is open to write, until stop is called.
func Serve(folder Local, log *slog.Logger) (stop func(), err error) {
	path := filepath.Join(folder.Dir, datadir.Socket)
	_ = os.Remove(path) // left by a crash: the folder's lock is ours, so nobody serves it
	var listener net.Listener
	err = onSocket(folder.Dir, func(path string) (err error) {
		listener, err = net.Listen("unix", path)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w", path, err)
	}
	server := &http.Server{Handler: routes(folder), ReadHeaderTimeout: time.Minute, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn)}
	stop = func() {
		_ = listener.Close()
		_ = server.Close()
		_ = os.Remove(path)
	}
	if err := os.Chmod(path, 0o600); err != nil {
		stop()
		return nil, err
	}
	go func() { _ = server.Serve(listener) }() // it returns only when it is closed
	return stop, nil
}

func dial(dir string) remote {
	return remote{&http.Client{Transport: &http.Transport{
		DialContext: func(ctx context.Context, _, _ string) (conn net.Conn, err error) {
			err = onSocket(dir, func(path string) (err error) {
				conn, err = new(net.Dialer).DialContext(ctx, "unix", path)
				return err
			})
			return conn, err
		},
	}}}
}
