package area

import "slices"

// lot is a number of units of one kind.
type lot struct {
	kind  *kind
	count int
}

// unit is one piece. Players never see its id: they order units by kind.
type unit struct {
	id    int
	kind  *kind
	owner *power
	// aboard is the id of its transport, or 0.
	aboard int
	// laden marks a transport that a module has filled.
	laden bool
	// extra is the movement that a technology adds.
	extra int8
	exertion
}

// exertion is what a unit has done this turn.
type exertion struct {
	spent   int
	mission mission
	// from is the zone that it last left.
	from zone
	// beach is where a transport unloads this turn, or where cargo is to land.
	beach zone
	// ferried is the room of what a transport has put ashore.
	ferried int
	// halted ends its movement; fought also keeps a transport from unloading.
	halted, fought bool
	boarded        bool
	// fresh marks what was placed this turn.
	fresh bool
}

// Rested is the state of a unit that has done nothing this turn.
func Rested() exertion { return exertion{from: nowhere, beach: nowhere} }

func justPlaced() exertion { return exertion{from: nowhere, beach: nowhere, halted: true, fresh: true} }

// mission is why a unit moved.
type mission string

const (
	travelling mission = ""
	attacking  mission = "attack"
	bombing    mission = "bomb"
	retreating mission = "retreat"
	alighting  mission = "land"
)

// left is the movement that a unit still has.
func (u unit) left() int {
	if u.halted {
		return 0
	}
	return max(0, u.wholeMove()-u.spent)
}

func (u unit) wholeMove() int { return u.kind.Move + int(u.extra) }

// ids lists the ids of units. It is nil for none, which a stored fact tells from empty.
func ids(units []unit) (list []int) {
	list = slices.Grow(list, len(units))
	for _, u := range units {
		list = append(list, u.id)
	}
	return list
}

// lots counts units by kind, in the scenario's sequence of kinds.
func lots(units []unit) []lot {
	var list []lot
	for _, u := range units {
		list = addLot(list, lot{u.kind, 1})
	}
	return list
}

// withLot returns a new list with a lot added, or taken away if it is negative.
func withLot(list []lot, more lot) []lot { return addLot(slices.Clone(list), more) }

func addLot(list []lot, more lot) []lot {
	i, found := slices.BinarySearchFunc(list, more, func(a, b lot) int { return a.kind.id - b.kind.id })
	if !found {
		list = slices.Insert(list, i, lot{kind: more.kind})
	}
	if list[i].count += more.count; list[i].count <= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}

func countOf(list []lot, k *kind) int {
	n := 0
	for _, l := range list {
		if l.kind == k {
			n += l.count
		}
	}
	return n
}

// JoinsBattle reports whether units with the mission take part in the battle for their zone.
func (m mission) JoinsBattle() bool { return m == travelling || m == attacking || m == alighting }
