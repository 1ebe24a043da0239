// Package view is what one reader may see of a game, as plain data that knows
// no rule family and no mail format. Every string in it is plain text.
package view

// Report is the content of one mail, or of one answer on the command line.
type Report struct {
	Subject  string    `json:"subject"`
	Sections []Section `json:"sections,omitempty"`
	// Button leads to the web page on which the reader can do what the mail asks.
	Button *Button `json:"button,omitempty"`
	// Form holds order lines to copy and edit. Each is a "#" comment, has a
	// Blank in it, or is AS or DONE, so a whole order in a quoted form can only have
	// been typed by the player.
	Form []string `json:"form,omitempty"`
	// Link is the address of the game's web pages, if it has any.
	Link string `json:"link,omitempty"`
	// Footer is the small print. Its lines are never wrapped.
	Footer []string `json:"footer,omitempty"`
	Files  []File   `json:"files,omitempty"`
	// Length, if set, is how many lines of text the mail should have. Its sections
	// then get in by their Priority, and an attachment has them all.
	Length int `json:"length,omitempty"`
}

// Button is a link that stands out.
type Button struct {
	Label string `json:"label"`
	URL   string `json:"url"`
}

// Blank stands in a form wherever the player is to fill something in.
const Blank = "___"

// Attention is the title of the section that a report puts first.
const Attention = "Needs attention"

// Section is a run of blocks under one heading, which may be empty.
type Section struct {
	Title    string   `json:"title,omitempty"`
	Blocks   []Block  `json:"blocks"`
	Priority Priority `json:"priority,omitempty"`
}

// Priority is a section's claim to the room in a report that has a Length.
type Priority int

// The priorities, from the highest.
const (
	// Essential sections are always in the mail.
	Essential Priority = iota
	// Urgent and then Useful ones have their lists cut to the room that is left.
	Urgent
	Useful
	// Account ones keep as many of their rulings as there is room for, by Interest.
	Account
	// Attached ones are only in the attachment.
	Attached
)

// Block is one piece of a section. Exactly one field is set.
type Block struct {
	// Text is a paragraph.
	Text string `json:"text,omitempty"`
	// Alert is a paragraph that the reader must not miss.
	Alert string `json:"alert,omitempty"`
	// List has one item to a bullet.
	List []string `json:"list,omitempty"`
	// Lines are commands or figures to copy. They are never wrapped.
	Lines []string `json:"lines,omitempty"`
	// Quote is somebody's own words, line by line, set off from the judge's.
	Quote   []string `json:"quote,omitempty"`
	Table   *Table   `json:"table,omitempty"`
	Rulings []Ruling `json:"rulings,omitempty"`
	Map     *Map     `json:"map,omitempty"`
	// Links show on the web, and in a mail whose report has a Link.
	Links []Link `json:"links,omitempty"`
}

// Link leads to one of the game's web pages.
type Link struct {
	Text string `json:"text"`
	// Path follows the address of the game's first page: "rulings/12.3".
	Path string `json:"path"`
}

// Table is a grid of short cells. Head may be empty.
type Table struct {
	Head []string   `json:"head,omitempty"`
	Rows [][]string `json:"rows"`
}

// Ruling is the judge's verdict on an order, or an outcome of play.
type Ruling struct {
	// Number is "12.3" for the third ruling of phase 12. It is empty for a
	// verdict that is not on the record, such as the answer to CHECK.
	Number string `json:"number,omitempty"`
	// Order is the line that is being judged, if any.
	Order   string `json:"order,omitempty"`
	Refused bool   `json:"refused,omitempty"`
	// Rule is the id of the rule behind it, if any.
	Rule string `json:"rule,omitempty"`
	// Text is the outcome, or the reason for a refusal and what would work.
	Text string `json:"text,omitempty"`
	Dice []int  `json:"dice,omitempty"`
	// Interest is set in a section whose Priority is Account.
	Interest Interest `json:"interest,omitempty"`
}

// Interest is how much a ruling means to the reader of a short report.
type Interest int

// The degrees of interest, from the lowest.
const (
	// Routine is such as a quiet move.
	Routine Interest = iota
	// Notable is anyone's roll, gain or loss.
	Notable
	// OwnDice is how one of the reader's orders fared with the dice.
	OwnDice
)

// File is an attachment. It has either Text or, compressed, Gzip.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Gzip []byte `json:"gzip,omitempty"`
}

// Size is that of the file as it is saved, in bytes.
func (f File) Size() int { return len(f.Text) + len(f.Gzip) }
