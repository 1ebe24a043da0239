package service

import (
	"cmp"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/net/netutil"

	"umpire/cmd/umpire/internal/web"
)

// maxWebConnections leaves the judge the memory and the open files that it needs. More wait to be accepted.
const maxWebConnections = 1000

// openSite starts the web pages, /healthz and /metrics, unless no address is given for them.
func (s *Service) openSite() error {
	if s.config.WebListen == "" {
		return nil
	}
	address, err := net.ResolveTCPAddr("tcp", s.config.WebListen)
	if err != nil {
		return fmt.Errorf("cannot listen for the web pages: %w", err)
	}
	if s.Office != nil && !address.IP.IsLoopback() {
		return fmt.Errorf("cannot listen for the web pages on %s: with the built-in post office, they stay on loopback", s.config.WebListen)
	}
	listener, err := net.ListenTCP("tcp", address)
	if err != nil && s.config.WebAnyPort {
		listener, err = net.ListenTCP("tcp", &net.TCPAddr{IP: address.IP})
	}
	if err != nil {
		return fmt.Errorf("cannot listen for the web pages: %w; choose another address with --web-listen", err)
	}
	s.Site = cmp.Or(s.config.Settings.WebURL, "http://"+listener.Addr().String())
	if s.Office != nil || s.config.Settings.WebURL != "" {
		s.Judge.LinkTo(s.Site)
	}
	routes := http.NewServeMux()
	routes.Handle("/", web.Site{Judge: s.Judge, Office: s.Office, Log: s.config.Log}.Handler())
	routes.HandleFunc("GET /healthz", s.healthz)
	routes.Handle("GET /metrics", s.metrics())
	server := &http.Server{
		Handler:           routes,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: 2 * time.Minute,
		IdleTimeout: 10 * time.Second, MaxHeaderBytes: 32 << 10,
		ErrorLog: slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
	}
	go func() { _ = server.Serve(netutil.LimitListener(listener, maxWebConnections)) }() // it returns only when it is closed
	s.stops = append(s.stops, func() { _ = server.Close() })
	return nil
}
