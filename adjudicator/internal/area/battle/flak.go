package battle

// FlakHasLowLuck reports whether guns add up their shots (LG-2).
func (p Profile) FlakHasLowLuck() bool { return p.LowLuck || p.LowLuckFlak }

// Shots is the number of dice that guns roll against aircraft.
func (p Profile) Shots(guns, aircraft int) int {
	if guns > 0 && p.ShotsPerGun <= 0 {
		return aircraft
	}
	return min(guns*p.ShotsPerGun, aircraft)
}

// Flak fires some shots of a value outside a battle, at aircraft that are lined up as
// their owner would lose them. It returns the places in the line of those that fall.
func (p Profile) Flak(shots, value int, roll func() int) (fallen []int) {
	lowLuck, first := p.FlakHasLowLuck(), 1
	if lowLuck && (shots*value%Faces > 0 || p.AimedFlak && shots > 0) {
		first = roll()
	}
	for i := range shots {
		// Under Low Luck the shots share out the faces in turn, and those that get the die's hit.
		switch hit := lowLuck && (first-1+Faces-i*value%Faces)%Faces < value || !lowLuck && roll() <= value; {
		case hit && p.AimedFlak:
			fallen = append(fallen, i)
		case hit:
			fallen = append(fallen, len(fallen))
		}
	}
	return fallen
}
