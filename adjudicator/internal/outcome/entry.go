package outcome

// Entry is a JOIN or an OBSERVE for a game that its sender cannot see, and that may not exist.
type Entry struct {
	Game string
	// Play is set for JOIN, and Seat is the seat as it was typed, if one was.
	Play bool
	Seat string
}

// EntryRequest is the mail that asks for a yes or a no to someone who wants in.
type EntryRequest struct {
	Address string
	// Seat is empty if they want to observe.
	Seat string
	// Last is set if the cap on requests is now reached.
	Last bool
}

func (EntryRequest) content() {}

// ObserversQuery is OBSERVERS.
type ObserversQuery struct{}

func (ObserversQuery) query() {}

// News of who is let in. Lists of observers are as their reader may see them.
type (
	// GameUnseen is put to the sender of an Entry, with the request to CONFIRM.
	GameUnseen struct{ Refusal error }
	// EntryUnseen answers an Entry.
	EntryUnseen Entry
	// EntryAsked answers any other request that needs a yes.
	EntryAsked struct{}
	// EntryDeclined is the no to a request.
	EntryDeclined struct{ Game string }
	// ObserverAdmitted is for the new observer.
	ObserverAdmitted struct{ Game string }
	// ObserverRemoved is the last mail to an observer. MadePrivate is set if that is the cause.
	ObserverRemoved struct {
		Game        string
		MadePrivate bool
	}
	// ObserversChanged is for everyone else.
	ObserversChanged struct{ Came, Gone []string }
	// ObserversDropped tells the officials whom PUBLISH NO has put out.
	ObserversDropped struct{}
	// ObserversUnannounced lists those who entered a private game when that needed no yes.
	ObserversUnannounced struct{ Observers []string }
	// DeputyLeft is a deputy's LEAVE.
	DeputyLeft struct{}
)

func (GameUnseen) news()           {}
func (EntryUnseen) news()          {}
func (EntryAsked) news()           {}
func (EntryDeclined) news()        {}
func (ObserverAdmitted) news()     {}
func (ObserverRemoved) news()      {}
func (ObserversChanged) news()     {}
func (ObserversDropped) news()     {}
func (ObserversUnannounced) news() {}
func (DeputyLeft) news()           {}
