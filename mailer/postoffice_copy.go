package mailer

import "io"

// WriteTo writes a copy of mail.db, the one file in the post office's folder,
// while mail goes on.
func (p *PostOffice) WriteTo(w io.Writer) (int64, error) { return p.office.WriteTo(w) }
