package rules

// Transcriber is a Position that can read a turn as another program writes it
// down. Such a record cannot be read line by line: its headings say whose
// lines follow, and a later line can change the meaning of an earlier one.
type Transcriber interface {
	// Transcribe returns the passages of a mail that belong to such a record, in
	// sequence. The engine reads the other lines as usual.
	Transcribe(options Options, mail []MailLine) []Passage
}

// MailLine is a line of a mail that is not blank.
type MailLine struct {
	Text string
	// Follows is set if no blank line stands before it.
	Follows bool
	// Command is set if the engine could take it for one of its own.
	Command bool
}

// Passage is one line of a record, which a mail program may have broken into
// several. One without orders or a refusal only tells what happened.
type Passage struct {
	// First is the index of its first line, and Lines is how many it has.
	First, Lines int
	Text         string
	// Seat is whose turn it is in, if anyone's. It counts for no other seat.
	Seat Seat
	// Orders are lines for Parse.
	Orders  []string
	Refusal *Refusal
	// Note is for the receipt, which gives it once however many passages have it.
	Note string
	// Closing is the record's words for the end of a turn, if these are they.
	Closing string
}
