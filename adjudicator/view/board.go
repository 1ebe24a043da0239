package view

// BoardRequest is what a player has done on the board so far. The judge keeps none
// of it, so each request has it all.
type BoardRequest struct {
	// Seat is whose turn is being written. If it is empty, the judge picks one.
	Seat string `json:"seat,omitempty"`
	// Ahead asks for the seat's next turn, even if it acts in the open phase.
	Ahead bool `json:"ahead,omitempty"`
	// Draft is the turn as order text, STANDING lines too. If it is nil, the draft
	// starts as the orders on file that the viewer may see.
	Draft *string `json:"draft,omitempty"`
	// Place is the Name of the selected Spot, if there is one. Any other area or zone
	// of the chart can be selected too, for what can be built or placed there.
	Place string `json:"place,omitempty"`
	// Picked says how many are taken of each Group there, by its ID. If it is nil,
	// the judge picks the stack.
	Picked map[string]int `json:"picked"`
	// Panel is the ID of the open Panel, if there is one.
	Panel string `json:"panel,omitempty"`
	// Quick leaves out what takes longer than all the rest: odds that must be sampled, and
	// moves for which the transports' loads must be shared out anew.
	Quick bool `json:"quick,omitempty"`
}

// Board is a seat's turn as it is being written, and what can be added to it.
type Board struct {
	// Phase is the number of the open phase, and Stage is its name. A draft that was
	// begun under another number is stale.
	Phase int    `json:"phase"`
	Stage string `json:"stage"`
	// Seat is whose turn this is, and Seats has all that the viewer could ask for.
	Seat  string      `json:"seat"`
	Seats []BoardSeat `json:"seats"`
	// Task says what is wanted.
	Task string `json:"task"`
	// Ahead is set if the draft is for the seat's next turn, as it is when the seat does
	// not act in the open phase. It is tried as if the others passed until then.
	Ahead bool `json:"ahead,omitempty"`
	// Final is set if the seat has said DONE, and the viewer is its player.
	Final bool `json:"final,omitempty"`
	// Fogged is set if fog hides the seat's forces from the viewer. Nothing is then judged or
	// offered, the Task says why, and the Map has what both sides know.
	Fogged bool `json:"fogged,omitempty"`

	// Draft is the text that was judged, and Lines has each of its lines that is not blank.
	Draft string      `json:"draft"`
	Lines []DraftLine `json:"lines,omitempty"`
	// Mail is the text that files the draft in place of all orders on file, and
	// FinalMail also ends the turn.
	Mail      string `json:"mail"`
	FinalMail string `json:"final_mail"`
	// Doubt, if set, says why the turn cannot end yet. FinalMail is then the same as Mail.
	Doubt string `json:"doubt,omitempty"`
	// Defaults has a sentence for each thing that the draft leaves to the judge, or undone,
	// and Warnings has those that will cost the seat something. Sequel, if set, says what
	// follows FinalMail instead of the turn's end. All are empty if the request names a Place or Panel.
	Defaults []string  `json:"defaults,omitempty"`
	Warnings []Warning `json:"warnings,omitempty"`
	Sequel   string    `json:"sequel,omitempty"`

	// Map has the arrows of the accepted orders. It is nil if the game has no map.
	Map *Map `json:"map,omitempty"`
	// Battlefield is set while a battle has stopped for a question, and names its place on the chart.
	Battlefield string `json:"battlefield,omitempty"`
	// Spots has the places where the seat has something to select.
	Spots []Spot `json:"spots,omitempty"`
	// Selection is nil unless the request names a place with units or controls.
	Selection *Selection `json:"selection,omitempty"`
	// Panels has the orders that begin with no tap on the map.
	Panels []Panel `json:"panels,omitempty"`
	// Partial is set if a Quick request has left out a choice, or the odds of one.
	Partial bool `json:"partial,omitempty"`
}

// Warning is something that the player should see before sending the turn.
type Warning struct {
	Text string `json:"text"`
	// Remedy, if there is one, deals with it, and Panel is the ID of one in which the player can.
	Remedy *Choice `json:"remedy,omitempty"`
	Panel  string  `json:"panel,omitempty"`
}

// OddsToCome stands for odds that a Quick request has left out.
const OddsToCome = "…"

// BoardSeat is a seat whose turn can be written.
type BoardSeat struct {
	Seat  string `json:"seat"`
	Title string `json:"title"`
	// Acting is set if it acts in the open phase.
	Acting  bool `json:"acting,omitempty"`
	StandIn bool `json:"stand_in,omitempty"`
}

// DraftLine is one line of a draft, or several that are read as one, as a mail would have it judged.
type DraftLine struct {
	Text string `json:"text"`
	// Verdicts has one for each order in the line, with the route or the reason for a refusal.
	// A remark has none. They have odds unless the request is Quick, or names a Place or Panel.
	Verdicts []Ruling `json:"verdicts,omitempty"`
	// Unread is set if it cannot be read, and so is left out of the mail.
	Unread bool `json:"unread,omitempty"`
	// Without is the draft less this line.
	Without string `json:"without"`
}

// Location is a place on the map.
type Location struct {
	// Name is that of the chart's Area or Zone, which has the outline. A place that
	// is neither, such as a box for units off the map, has only its point.
	Name string `json:"name"`
	// Label is what a player calls it: "Jitra" for the hex 0404.
	Label string `json:"label"`
	At    Point  `json:"at"`
}

// Spot is a place with units of the seat's: now, or once the draft has moved them.
type Spot struct {
	Location
	// Ready counts the units that can still be given an order, such as one that has
	// moved here and may yet attack.
	Ready int `json:"ready,omitempty"`
	// Ordered counts those that stand here now and have an order, and Arriving those
	// that the draft brings here.
	Ordered  int `json:"ordered,omitempty"`
	Arriving int `json:"arriving,omitempty"`
}

// Selection is the units at one place, and what the picked ones can do.
type Selection struct {
	Location
	Groups  []Group  `json:"groups"`
	Targets []Target `json:"targets,omitempty"`
	// Controls has their orders that lead to no other place.
	Controls []Control `json:"controls,omitempty"`
	// Note says why there is nothing to choose, or how there would be more.
	Note string `json:"note,omitempty"`
}

// Group is one named unit, or some that are alike.
type Group struct {
	ID string `json:"id"`
	// Label is "56 Regt" or "infantry", and Note adds its figures or its order.
	Label string `json:"label"`
	Note  string `json:"note,omitempty"`
	// Count is how many can be picked, and Picked how many are.
	Count  int `json:"count"`
	Picked int `json:"picked"`
	// Ordered is set if the draft has an order for it.
	Ordered bool `json:"ordered,omitempty"`
}

// Target is a place that the picked units can reach or attack.
type Target struct {
	Location
	// Choices has at least one, the most usual first.
	Choices []Choice `json:"choices"`
	// Question is set if the first choice gives orders to units that are not picked. It
	// names them, and the player must answer it before that choice is made.
	Question string `json:"question,omitempty"`
}

// Choice is one change to the draft that the judge would accept.
type Choice struct {
	// Label is short enough for a button: "Move", "By rail", "Attack and advance".
	Label string `json:"label"`
	// Kind and Path are as in Arrow, for the choice of a Target.
	Kind string  `json:"kind,omitempty"`
	Path []Point `json:"path,omitempty"`
	// Odds is an attack's chances, short enough for the map: "84%", "~70%".
	Odds string `json:"odds,omitempty"`
	// Order is what the choice writes, and Note is the verdict on that. Both are
	// empty if it only takes an order away. Several orders have a line each.
	Order string `json:"order,omitempty"`
	Note  string `json:"note,omitempty"`
	// Chosen marks the option of a Control that is in force.
	Chosen bool `json:"chosen,omitempty"`
	// Draft is the whole draft once the choice is made. The drafts of a Board are
	// much alike, so its JSON is worth compressing.
	Draft string `json:"draft"`
}

// Panel is a set of controls under a title, such as "Buy" or "Standing orders".
type Panel struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Note sums it up: "12 of 40 left to spend".
	Note string `json:"note,omitempty"`
	// Controls is filled in only for the panel that the request names. It can be
	// empty even then, if the rules allow none of its orders just now.
	Controls []Control `json:"controls,omitempty"`
}

// Control is one row of a form: a number with buttons for less and more, a list of
// options, or both.
type Control struct {
	// Heading is shared by the rows that belong together, such as those of one factory.
	Heading string `json:"heading,omitempty"`
	// Label is "infantry", and Note is "3 each". Options that speak for themselves have none.
	Label string `json:"label"`
	Note  string `json:"note,omitempty"`
	// Stepper is nil if the row has no number.
	Stepper *Stepper `json:"stepper,omitempty"`
	Options []Choice `json:"options,omitempty"`
}

// Stepper is a number in the draft. Less or More is nil where it can go no further.
type Stepper struct {
	Value int     `json:"value"`
	Less  *Choice `json:"less,omitempty"`
	More  *Choice `json:"more,omitempty"`
}
