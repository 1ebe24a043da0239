package judge

import "bytes"

// write reports whether the entry is in the store, which it can be in spite of
// an error: if bbolt's last sync fails, readers see the transaction all the same.
// A judge whose memory then lagged would have every later event refused.
func (e *entry) write() (stands bool, err error) {
	err = e.j.write(e.batch)
	if e.batch.Mail != nil || len(e.batch.Events) > 0 {
		e.j.clock.stuck = err != nil
	}
	return err == nil || e.isStored(), err
}

// isStored need not look for events or new notices. Events change their game's
// summary, and a notice comes with a mail, events or a new serial number.
func (e *entry) isStored() bool {
	s := e.j.store
	for key, value := range e.batch.Records {
		if stored, err := s.Record(key); err != nil || !bytes.Equal(stored, value) {
			return false
		}
	}
	for _, id := range e.batch.Sent {
		if next, err := s.Outbox(id-1, 1); err != nil || len(next) > 0 && next[0].ID == id {
			return false
		}
	}
	if e.batch.Mail == nil {
		return true
	}
	seen, err := s.Seen(e.batch.Mail.ID)
	return seen && err == nil
}
