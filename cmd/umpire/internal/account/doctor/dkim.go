package doctor

import (
	"context"
	"errors"
	"net"
	"strings"

	"umpire/cmd/umpire/internal/account/signature"
)

// forgedSender is whom a probe's forged verdict vouches for. No real one can.
const forgedSender = "doctor@forged.invalid"

// withForgedVerdict gives a probe what a forger would write, if the judge believes verdicts.
func (d *Doctor) withForgedVerdict(raw []byte) []byte {
	if in := d.Settings.Inbound; !in.RequireDKIM || !in.TrustServer {
		return raw
	}
	return append([]byte("Authentication-Results: umpire-doctor; dkim=pass header.i="+forgedSender+"\r\n"), raw...)
}

// checkSignatures finds out whether a player's signature would be accepted. The probe
// itself may have none, since many servers do not sign mail that stays with them.
func (d *Doctor) checkSignatures(ctx context.Context, p *probe) {
	in := d.Settings.Inbound
	if !in.RequireDKIM && !in.NoPlus {
		return
	}
	trusting := in.RequireDKIM && in.TrustServer
	if trusting && signature.ServerPassed(p.arrival.Raw, forgedSender) {
		d.fault("dkim.trust_server: the server left a forged Authentication-Results on top, so anyone could pass dkim.require.", "Set dkim.trust_server = false.")
	} else if trusting {
		d.ok("dkim.require: a forged Authentication-Results does not pass for the server's own.")
	}
	switch what, advice := d.signatureObstacle(ctx, p); {
	case what == "":
		d.ok("Players' signatures: the server leaves a mail's body as it was, and DNS answers.")
	case in.RequireDKIM && !trusting:
		d.fault("dkim.require would refuse honest mail: "+what+".", advice+", or set dkim.require = false.")
	case in.NoPlus:
		d.note("Every reply will need CONFIRM: "+what+".", "With plus-addressing, a reply needs no signature.")
	}
}

// signatureObstacle says what keeps the judge from checking a signature itself, if anything does.
func (d *Doctor) signatureObstacle(ctx context.Context, p *probe) (what, advice string) {
	if !signature.SameBody(p.sent, p.arrival.Raw) {
		return "the server rewrites a mail's body, which breaks its signature", "If the server checks signatures itself, set dkim.trust_server = true"
	}
	_, domain, _ := strings.Cut(p.From, "@")
	ctx, cancel := context.WithTimeout(ctx, d.Timeout)
	defer cancel()
	// That there is no such key is an answer too.
	_, err := d.LookUp(ctx, "umpire-doctor._domainkey."+domain)
	if failure, ok := errors.AsType[*net.DNSError](err); err != nil && (!ok || !failure.IsNotFound) {
		return "keys cannot be looked up (" + err.Error() + ")", "Mend this computer's DNS"
	}
	if err := d.LookUp.Verify(p.arrival.Raw, p.From, p.arrival.Time); errors.Is(err, signature.ErrInvalid) {
		return "the test mail was signed, but " + err.Error(), "See that the key is published and that the server changes no header"
	}
	return "", ""
}
