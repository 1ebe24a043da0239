package config

import (
	"cmp"
	"regexp"
	"strings"
)

const (
	microsoftIMAP = "outlook.office365.com"
	// TenantCap is how many outside recipients all of a Microsoft 365 tenant may write to in
	// a day, from addresses under onmicrosoft.com.
	TenantCap = 100
)

// personalMicrosoft matches Outlook.com's addresses, which also end in such as hotmail.co.uk.
var personalMicrosoft = regexp.MustCompile(`(?i)@(outlook|hotmail|live|msn)\.(com|(com?\.)?[a-z]{2})$`)

// IsPersonalMicrosoft reports whether an address is at Outlook.com, which takes no password.
func IsPersonalMicrosoft(address string) bool { return personalMicrosoft.MatchString(address) }

// HasTenantCap reports whether TenantCap applies to an address.
func HasTenantCap(address string) bool {
	return strings.HasSuffix(strings.ToLower(address), ".onmicrosoft.com")
}

// defaultPerDay stays under what the address's provider allows.
func defaultPerDay(address string) int {
	switch {
	case HasTenantCap(address):
		return TenantCap * 9 / 10
	case IsPersonalMicrosoft(address):
		return 250 // of about 300
	}
	return defaults().SMTP.PerDay
}

// applyProviderDefaults fills in what is not written, and depends on the provider.
func (f *File) applyProviderDefaults() {
	if _, written := f.lines["smtp.per_day"]; !written {
		f.SMTP.PerDay = defaultPerDay(f.Address)
	}
	// Microsoft's servers rebuild each mail, so that no signature holds by the time it is read.
	if _, written := f.lines["dkim.trust_server"]; !written {
		f.DKIM.TrustServer = strings.EqualFold(f.IMAP.Host, microsoftIMAP)
	}
	if tenant, ok := strings.CutSuffix(f.OAuth.TokenURL, "/oauth2/v2.0/token"); ok {
		f.OAuth.AuthURL = cmp.Or(f.OAuth.AuthURL, tenant+"/oauth2/v2.0/authorize")
	}
}
