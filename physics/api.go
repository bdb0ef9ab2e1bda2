package physics

// ID is the handle of a ball or a line. The zero ID names nothing, and the ID of a removed
// shape never names another.
type ID struct{ index, generation uint32 }

// Index is a small number that no other shape in the world has at the same time, for keeping
// your own data about shapes in a slice. A removed shape's index is used again.
func (id ID) Index() int { return int(id.index) }

// Config holds the laws of a world. Zero means zero: no gravity, no bounce, no friction.
type Config struct {
	Gravity     Vec
	Restitution float64 // the share of the approach speed that a bounce gives back, 0 to 1
	Friction    float64 // Coulomb's coefficient
	Rolling     float64 // the torque against rolling, as a share of load x radius
	Drag        float64 // per second: speed in free flight falls as exp(-Drag t)
	NoSleep     bool    // keep computing balls that have come to rest
	View        *Rect   // if set, balls that have left it for good are removed
}

// Ball describes a disc.
type Ball struct {
	Pos, Velocity Vec
	Angle, Spin   float64 // radians and radians per second, positive from +x toward +y
	Radius        float64
	Mass          float64 // 1 if left out
	Inertia       float64 // as a share of mass x radius^2; 0.5, a solid disc, if left out
	Fixed         bool    // nothing moves it

	Restitution, Friction *float64 // the world's if nil
}

// Line describes a two-sided chain of segments that no ball can push.
type Line struct {
	Points   []Vec
	Closed   bool    // join the last point to the first
	Width    float64 // full thickness; the ends are round
	Pivot    *Vec    // what it spins about; the mean of Points if nil
	Spin     float64 // radians per second
	Velocity Vec

	Restitution, Friction *float64 // the world's if nil
}

// Pose is what it takes to draw a ball.
type Pose struct {
	ID            ID
	Pos           Vec
	Angle, Radius float64
}

// Segment is one straight piece of a line, where it is now.
type Segment struct {
	ID    ID
	A, B  Vec
	Width float64
}

// Collision is one impact.
type Collision struct {
	A, B    ID // A is a ball, B a ball or a line
	Time    float64
	Point   Vec
	Normal  Vec     // unit length, from A toward B
	Impulse float64 // along Normal: B gains it and A loses it
}

// Totals are sums over the balls that are not fixed.
type Totals struct {
	Kinetic    float64 // of travel and spin together
	Rotational float64 // the part of Kinetic that is spin
	Potential  float64 // in the world's gravity, zero at the origin
	Momentum   Vec
	Collisions int // impacts since time zero
}

// Stats say how much work the last step was.
type Stats struct {
	Balls, Awake int
	Contacts     int // pairs held apart by the contact solver
	Substeps     int
	Deferred     int // impacts over the budget, which were left to the contact solver
}
