package view

// Scenario introduces a scenario, as figures and as a report.
type Scenario struct {
	Name    string         `json:"name"`
	Title   string         `json:"title"`
	Summary string         `json:"summary"`
	Seats   []string       `json:"seats"`
	Counts  map[string]int `json:"counts"`
	// SeatTitles has the title of each of Seats.
	SeatTitles []string `json:"-"`
	// TurnCalled is "turn", or "round" where each power has a turn of its own.
	TurnCalled string `json:"-"`
	Report     Report `json:"-"`
}

// Replay is the position after a turn or phase, and how it came about. Its
// JSON never changes once that phase has ended.
type Replay struct {
	Game     string  `json:"game"`
	Scenario string  `json:"scenario"`
	Phases   []Phase `json:"phases"`
	Position []Entry `json:"position"`
	// Abandoned is set if the game has since gone back before these phases.
	Abandoned bool   `json:"-"`
	Report    Report `json:"-"`
}

// Phase is the record of one phase.
type Phase struct {
	Number   int      `json:"number"`
	Turn     int      `json:"turn"`
	Name     string   `json:"name"`
	Resolved bool     `json:"resolved"`
	Rulings  []Ruling `json:"rulings"`
	// Hash is the log's seal as the phase ended, and empty while it is open.
	Hash string `json:"hash,omitempty"`
}

// Entry is one thing in a position: a unit, a place, a score.
type Entry struct {
	Subject string `json:"subject"`
	Place   string `json:"place,omitempty"`
	State   string `json:"state"`
}

// Overview is a game's public index.
type Overview struct {
	Title string
	// TurnCalled is as in Scenario.
	TurnCalled string
	// Result is empty while the game runs.
	Result string
	// Fogged is set while fog of war leaves the public only what both sides know.
	Fogged bool
	// Sides is set once fog has lifted, and has the seats as which a phase can be seen.
	Sides  []Side
	Phases []PhaseSummary
	// Book is the book of rulings, and Tables the scenario's charts.
	Book, Tables []Section
	Rules        []Rule
}

// Side is a seat in an Overview.
type Side struct{ Seat, Title string }

// PhaseSummary is one phase in an Overview.
type PhaseSummary struct {
	Number      int
	Name, State string
	// Abandoned is set if it is off the live line, and Kept too if it goes on there under another number.
	Abandoned, Kept bool
}

// Rule is a clause, with what has been ruled on it.
type Rule struct {
	ID, Title, Text string
}

// Graph follows one quantity through a game.
type Graph struct {
	Title  string
	Curves []Curve
}

// Curve is one seat's or alliance's line in a Graph.
type Curve struct {
	Name string
	// ColourOf is the side of the map whose colour it has.
	ColourOf string
	Samples  []Sample
}

// Sample is a value at the end of a turn. Turn 0 is the set-up.
type Sample struct {
	Turn  int
	Value float64
}
