package postoffice

import (
	"bufio"
	"bytes"
	"errors"
	"slices"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	_ "github.com/emersion/go-message/charset" // for envelopes and searches of mail that is not in UTF-8
	"github.com/emersion/go-message/textproto"
)

func (s *imapSession) Fetch(w *imapserver.FetchWriter, set imap.NumSet, options *imap.FetchOptions) error {
	var change *imap.StoreFlags
	reads := slices.ContainsFunc(options.BodySection, func(section *imap.FetchItemBodySection) bool { return !section.Peek })
	if reads && !s.readOnly {
		change = &imap.StoreFlags{Op: imap.StoreFlagsAdd, Flags: []imap.Flag{imap.FlagSeen}}
		options.Flags = true
	}
	mails, err := s.messagesOf(set, change)
	if err != nil {
		return err
	}
	return s.write(w, mails, options)
}

// write holds one body in memory at a time.
func (s *imapSession) write(w *imapserver.FetchWriter, mails []numberedMessage, options *imap.FetchOptions) error {
	for _, m := range mails {
		var raw []byte
		if options.Envelope || options.BodyStructure != nil || len(options.BodySection) > 0 {
			var err error
			if raw, err = s.store.body(s.folder, m.UID); err != nil {
				return err
			}
			if raw == nil {
				continue
			}
		}
		answer := w.CreateMessage(m.number)
		if err := errors.Join(writeMail(answer, m.messageMeta, raw, options), answer.Close()); err != nil {
			return err
		}
	}
	return nil
}

func writeMail(w *imapserver.FetchResponseWriter, m messageMeta, raw []byte, options *imap.FetchOptions) error {
	w.WriteUID(m.UID)
	if options.Flags {
		w.WriteFlags(m.Flags)
	}
	if options.RFC822Size {
		w.WriteRFC822Size(m.Size)
	}
	if options.InternalDate {
		w.WriteInternalDate(m.Time)
	}
	if options.Envelope {
		// Of a damaged header, the part above the damage is better than nothing.
		header, _ := textproto.ReadHeader(bufio.NewReader(bytes.NewReader(raw)))
		w.WriteEnvelope(imapserver.ExtractEnvelope(header))
	}
	if options.BodyStructure != nil {
		w.WriteBodyStructure(imapserver.ExtractBodyStructure(bytes.NewReader(raw)))
	}
	for _, section := range options.BodySection {
		content := extract(raw, section)
		literal := w.WriteBodySection(section, int64(len(content)))
		_, err := literal.Write(content)
		if err := errors.Join(err, literal.Close()); err != nil {
			return err
		}
	}
	return nil
}

// extract serves a whole mail from its stored bytes. The library would parse
// it first, and give nothing for one whose header is damaged.
func extract(raw []byte, section *imap.FetchItemBodySection) []byte {
	if len(section.Part) > 0 || section.Specifier != imap.PartSpecifierNone {
		return imapserver.ExtractBodySection(bytes.NewReader(raw), section)
	}
	if p := section.Partial; p != nil {
		raw = raw[min(p.Offset, int64(len(raw))):]
		raw = raw[:min(p.Size, int64(len(raw)))]
	}
	return raw
}
