package service

import (
	"errors"
	"log/slog"
	"net"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/account/signature"
	"umpire/cmd/umpire/internal/host/broker"
	"umpire/cmd/umpire/internal/host/judge"
)

// judgePolicy is the zero Policy, that of the built-in post office, for zero settings.
func judgePolicy(s config.Inbound) judge.Policy {
	if s.Address == "" {
		return judge.Policy{}
	}
	dns := signature.LookUp(net.DefaultResolver.LookupTXT)
	p := judge.Policy{Address: s.Address, NoPlus: s.NoPlus, MayCreate: s.Creators.Allow, NamedCreators: s.Creators, MaxKeylessPerDay: s.MaxKeylessPerDay}
	switch {
	case s.RequireDKIM && s.TrustServer:
		p.Verify = dns.VerifyOrTrustServer
	case s.RequireDKIM:
		p.Verify = dns.Verify
	}
	if s.NoPlus {
		p.VerifyIfSigned = dns.Verify
	}
	return p
}

// BrokerConfig is how the judge, its workers and the doctor reach NATS.
func BrokerConfig(n config.NATS) broker.Config {
	return broker.Config{Servers: n.Servers, Prefix: n.Prefix, Replicas: n.Replicas, Login: n.Login, TLS: n.TLS, Unencrypted: n.Unencrypted}
}

// OpenJudge opens a folder that is not being served, under its config if it has
// one. It reads no secret. The mail that the judge writes waits in the outbox.
func OpenJudge(dir string) (*judge.Judge, error) {
	var policy judge.Policy
	if file, err := config.Load(dir); err == nil {
		policy = judgePolicy(file.Inbound())
	} else if !errors.Is(err, config.ErrNone) {
		return nil, err
	}
	return judge.Open(judge.Config{Dir: dir, Policy: policy, Log: slog.New(slog.DiscardHandler)})
}
