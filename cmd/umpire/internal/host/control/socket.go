package control

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"umpire/cmd/umpire/internal/host/datadir"
)

// maxSocketPath is the system's limit on a socket's address, about 100 bytes.
const maxSocketPath = len(syscall.RawSockaddrUnix{}.Path) - 1

var errPathTooLong = errors.New(`the path is too long for a socket on this system; change to the data folder, and give "--data ."`)

// socketAddress returns an address of a folder's socket that is valid until
// release is called. Where the path is too long, Linux can name the folder by an
// open descriptor, and checks the same permissions.
func socketAddress(dir string) (address string, release func(), err error) {
	if path := filepath.Join(dir, datadir.Socket); len(path) <= maxSocketPath {
		return path, func() {}, nil
	}
	const descriptors = "/proc/self/fd"
	if _, err := os.Stat(descriptors); runtime.GOOS != "linux" || err != nil {
		return "", nil, errPathTooLong
	}
	folder, err := os.Open(dir)
	if err != nil {
		return "", nil, err
	}
	return fmt.Sprintf("%s/%d/%s", descriptors, folder.Fd(), datadir.Socket), func() { _ = folder.Close() }, nil
}

// Serve answers for a folder that is open to write, until stop is called.
func Serve(folder Local, log *slog.Logger) (stop func(), err error) {
	path := filepath.Join(folder.Dir, datadir.Socket)
	_ = os.Remove(path) // left by a crash: the folder's lock is ours, so nobody serves it
	listener, err := listen(folder.Dir)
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

func listen(dir string) (net.Listener, error) {
	address, release, err := socketAddress(dir)
	if err != nil {
		return nil, err
	}
	defer release()
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: address})
	if err != nil {
		return nil, err
	}
	listener.SetUnlinkOnClose(false) // by then the address may lead elsewhere
	return listener, nil
}

func dial(dir string) remote {
	return remote{&http.Client{Transport: &http.Transport{
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			address, release, err := socketAddress(dir)
			if err != nil {
				return nil, err
			}
			defer release()
			return new(net.Dialer).DialContext(ctx, "unix", address)
		},
	}}}
}
