package doctor

import (
	"fmt"
	"strings"

	"umpire/cmd/umpire/internal/account/config"
)

const mailboxAdvice = "See that IMAP is turned on for the mailbox, that it has a licence, and that you signed in as its owner " +
	"and not as an administrator. If it has worked before, the fault is Microsoft's, and passes."

// explainMicrosoft names the ways in which Exchange Online takes a login and yet opens no mailbox.
func explainMicrosoft(err error) (what string, ok bool) {
	switch text := err.Error(); {
	case strings.Contains(text, "authenticated but not connected"):
		return `the server took the login, but opens no mailbox for it ("User is authenticated but not connected").`, true
	case strings.Contains(text, "log in over IMAP") && strings.Contains(text, "in resp-text"):
		// The answer breaks IMAP's grammar, so the client has only its own complaint to give.
		return "the server took the login, but could not reach the mailbox (it answers OK [Error=...], which is not IMAP).", true
	}
	return "", false
}

// checkProvider warns of settings that the address's provider is known not to allow.
func (d *Doctor) checkProvider() {
	address, perDay := d.Settings.Account.Address, d.Settings.Limits.PerDay
	if config.HasTenantCap(address) && (perDay == 0 || perDay > config.TenantCap) {
		d.note(fmt.Sprintf("From onmicrosoft.com, a whole tenant may write to %d outside recipients a day, and the rest bounces.", config.TenantCap),
			"Set smtp.per_day below that, or give the judge an address in a domain of your own.")
	}
	if config.IsPersonalMicrosoft(address) && d.Settings.OAuth == nil {
		d.note("Outlook.com and Hotmail take no password, not even an app password.",
			"Delete umpire.toml, and write it anew with umpire init --preset outlook.")
	}
}
