package postoffice

import (
	"bytes"
	"slices"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"
)

func (s *imapSession) Search(kind imapserver.NumKind, criteria *imap.SearchCriteria, _ *imap.SearchOptions) (*imap.SearchData, error) {
	mails, err := s.messagesOf(imap.SeqSet{{Start: 1}}, nil)
	if err != nil {
		return nil, err
	}
	var data imap.SearchData
	var numbers imap.SeqSet
	var uids imap.UIDSet
	search := search{session: s}
	for _, m := range mails {
		if !search.matches(m, criteria) {
			continue
		}
		numbers.AddNum(m.number)
		uids.AddNum(m.UID)
		data.Max = m.number
		if kind == imapserver.NumKindUID {
			data.Max = uint32(m.UID)
		}
		if data.Count++; data.Count == 1 {
			data.Min = data.Max
		}
	}
	data.All = numbers
	if kind == imapserver.NumKindUID {
		data.All = uids
	}
	return &data, search.err
}

// search is one SEARCH under way. It stops matching at its first error.
type search struct {
	session *imapSession
	err     error
}

func (s *search) matches(m numberedMessage, c *imap.SearchCriteria) bool {
	return s.err == nil && s.numberMatches(m, c) && s.contentMatches(m.messageMeta, *c) &&
		!slices.ContainsFunc(c.Not, func(not imap.SearchCriteria) bool { return s.matches(m, &not) }) &&
		!slices.ContainsFunc(c.Or, func(or [2]imap.SearchCriteria) bool { return !s.matches(m, &or[0]) && !s.matches(m, &or[1]) })
}

func (s *search) numberMatches(m numberedMessage, c *imap.SearchCriteria) bool {
	s.session.store.mu.Lock()
	defer s.session.store.mu.Unlock()
	return !slices.ContainsFunc(c.SeqNum, func(set imap.SeqSet) bool { return !s.session.matcher(set)(m) }) &&
		!slices.ContainsFunc(c.UID, func(set imap.UIDSet) bool { return !s.session.matcher(set)(m) })
}

// contentMatches judges flags, dates, sizes and text. The library's matcher is
// not exported, so the mail is lent to a mailbox of its in-memory server.
func (s *search) contentMatches(m messageMeta, c imap.SearchCriteria) bool {
	c.SeqNum, c.UID, c.Not, c.Or = nil, nil, nil, nil
	var raw []byte
	if len(c.Header)+len(c.Body)+len(c.Text) > 0 || c.Larger+c.Smaller > 0 || !c.SentSince.IsZero() || !c.SentBefore.IsZero() {
		if raw, s.err = s.session.store.body(s.session.folder, m.UID); s.err != nil {
			return false
		}
	}
	var matched bool
	matched, s.err = searchAlone(raw, m, &c)
	return matched
}

func searchAlone(raw []byte, m messageMeta, c *imap.SearchCriteria) (bool, error) {
	scratch := imapmemserver.NewUserSession(imapmemserver.NewUser("", ""))
	defer scratch.Close()
	if err := scratch.Create(inboxName, nil); err != nil {
		return false, err
	}
	if _, err := scratch.Append(inboxName, bytes.NewReader(raw), &imap.AppendOptions{Time: m.Time, Flags: m.Flags}); err != nil {
		return false, err
	}
	if _, err := scratch.Select(inboxName, nil); err != nil {
		return false, err
	}
	found, err := scratch.Search(imapserver.NumKindUID, c, &imap.SearchOptions{})
	return err == nil && found.Count > 0, err
}
