package terrain

// Front is the enemy as one side meets it, indexed by hex. A nil Front has no
// enemy on it.
type Front []Mark

// Mark is a set of things that are true of a hex on a Front.
type Mark uint8

// The marks. The last two soften a zone of control, so that it stops nobody.
// They say what a unit pays to step into it from the zone in which its move
// begins: one point in all, or one on top of the terrain.
const (
	EnemyHeld Mark = 1 << iota
	EnemyZone
	FriendHeld
	SoftZoneFlat
	SoftZoneSurcharge
)

// Held reports whether a hex has enemy units.
func (f Front) Held(at Place) bool { return f != nil && f[at]&EnemyHeld != 0 }

// Zone reports whether a hex is in an enemy zone of control.
func (f Front) Zone(at Place) bool { return f != nil && f[at]&EnemyZone != 0 }

// Open reports whether supply and retreats can pass through a hex (HX-7, HX-8).
func (f Front) Open(at Place) bool { return !f.Held(at) && (!f.Zone(at) || f[at]&FriendHeld != 0) }
