package doctor

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"
	"time"

	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/mailer"
)

// checkRoundTrip reports whether the plain probe came back.
func (d *Doctor) checkRoundTrip(p *probe) bool {
	if p.arrival == nil {
		d.fault("Round trip: the mail "+d.whyMissing(p)+".", adviseOnMissing(p))
		return false
	}
	d.ok("Round trip: the mail arrived.")
	if p.arrival.Junk {
		d.note("It was filed as spam.", "The judge reads that folder, but players may not. See to the domain's SPF and DKIM.")
	}
	if early, late := p.Date.Sub(p.arrival.Time), time.Until(p.arrival.Time); max(early, late) > maxClockSkew {
		d.fault(fmt.Sprintf("The server's clock and this computer's differ by %v.", max(early, late).Round(time.Minute)),
			"Set them right: the server's decides whether orders came in time.")
	}
	if since := d.Settings.Account.Since; p.arrival.Time.Before(since) {
		d.fault("The judge would ignore it, and all mail until "+since.Format(time.RFC3339)+".", "Set ignore_before to an earlier time.")
	}
	if signer := d.Settings.Signer; signer.Key != nil {
		if err := d.LookUp.Verify(p.arrival.Raw, p.From, p.arrival.Time); err != nil {
			d.fault("DKIM: "+err.Error()+".", fmt.Sprintf("Publish the public key as a TXT record at %s._domainkey.%s. "+
				"If the server signs or rewrites mail itself, remove key_file and selector.", signer.Selector, signer.Domain))
		} else {
			d.ok("DKIM: the signature matches the published key.")
		}
	}
	return true
}

// checkKeys finds out whether a player's reply would bring its key back.
func (d *Doctor) checkKeys(plain, tagged *probe) {
	idKept := plain.letter.MessageID == plain.MessageID || strings.HasSuffix(plain.letter.InReplyTo, plain.MessageID) // or its copy in References
	turnOff := "Turn plus-addressing on at the provider, or set plus_addressing = false."
	if !idKept {
		turnOff = "Turn plus-addressing on at the provider. Doing without will not work, as this server replaces Message-IDs."
	}
	received, _ := client.Open(plain.arrival.Raw) // if it is damaged, it has no reply address
	switch noPlus := d.Settings.Inbound.NoPlus; {
	case noPlus && idKept:
		d.ok("Keys: the Message-ID survives, and serves in place of plus-addressing.")
	case noPlus:
		d.fault("Keys: the server replaces the Message-ID, so no reply would be recognised.", "Set plus_addressing = true, or send through another server.")
	case tagged.arrival == nil:
		d.fault("Plus-addressing: a mail to "+tagged.To+" "+d.whyMissing(tagged)+".", turnOff)
	case !slices.Contains(tagged.letter.Recipients, tagged.To):
		d.fault("Plus-addressing: the server removes what follows the +.", turnOff)
	case received.ReplyTo != plain.ReplyTo:
		d.fault("Plus-addressing: the server changes Reply-To, which carries the key.", "Send through another server, or try plus_addressing = false.")
	default:
		d.ok("Plus-addressing: a mail with a key in its address arrived.")
		if !idKept {
			d.note("The server replaces the Message-ID.", "Games work, but the judge cannot warn a player who answers an old report.")
		}
	}
}

func (d *Doctor) whyMissing(p *probe) string {
	switch {
	case p.refusal != nil:
		return fmt.Sprintf("was refused (%v)", p.refusal)
	case p.bounce != nil:
		return "bounced"
	case p.withheld != nil:
		return fmt.Sprintf("arrived, but could not be read (%v)", p.withheld.Cause)
	}
	return fmt.Sprintf("did not arrive within %v", d.Timeout)
}

func adviseOnMissing(p *probe) string {
	switch {
	case p.bounce != nil && p.bounce.Returned.Account:
		return "The bounce, which is in the inbox, says that the account is at a cap or blocked. If a cap, wait a day, and lower smtp.per_day."
	case p.bounce != nil:
		return "The bounce is in the inbox, and says why. See that address is the account that [login] opens."
	case p.withheld != nil:
		return "That is as a rule over in minutes. Run doctor again, or raise --wait."
	}
	return "See that address is the account that [login] opens, and that no filter moves its mail. If the server is slow, raise --wait."
}

func (d *Doctor) imapFault(err error) {
	if what, ok := explainMicrosoft(err); ok {
		d.fault("IMAP: "+what, mailboxAdvice)
	} else {
		d.fault("IMAP: "+err.Error(), d.advise(err, "imap"))
	}
}

// advise says what to do about a failure of the server under [table].
func (d *Doctor) advise(err error, table string) string {
	_, wrongHost := errors.AsType[x509.HostnameError](err)
	_, unknownAuthority := errors.AsType[x509.UnknownAuthorityError](err)
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	_, unresolved := errors.AsType[*net.DNSError](err)
	network, _ := errors.AsType[*net.OpError](err)
	switch {
	case errors.Is(err, mailer.ErrLogin) && d.Settings.OAuth != nil:
		return "Sign in with umpire login, with --browser if the code is blocked, or give a new refresh token. See that the provider lets this account use " + strings.ToUpper(table) + "."
	case errors.Is(err, mailer.ErrLogin):
		return "Check the user name and the password. Gmail and Fastmail take only an app password, and Microsoft 365, Outlook.com and Hotmail only OAuth."
	case wrongHost:
		return "Set " + table + ".host to a name that the certificate has."
	case unknownAuthority:
		return "If the server is your own, name its certificate or its authority's in ca_file."
	case badCertificate:
		return "Check this computer's date, and have the server's certificate renewed."
	case notTLS:
		return "This port does not begin with TLS. Set " + table + `.security = "starttls", or choose the port for TLS.`
	case unresolved:
		return "Check the spelling of " + table + ".host, and that this computer is online."
	case network != nil && network.Op == "dial":
		return "Check " + table + ".host and " + table + ".port, that the server is running, and that no firewall is in the way."
	case strings.Contains(err.Error(), "open the folder"):
		return `Set imap.junk_folder to "auto", or to a folder that exists.`
	case strings.Contains(err.Error(), "begin a session"):
		return "See that " + table + ".security suits " + table + `.port: "tls" for 993 and 465, "starttls" for 143 and 587.`
	}
	return "The words are the server's. See that the account may send as " + d.Settings.Account.Address + ", and that its quota is not spent."
}
