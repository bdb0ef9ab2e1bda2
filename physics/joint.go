package physics

import (
	"cmp"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/rig"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// JointKind is how a joint lets one thing move against another.
type JointKind uint8

// The kinds of joint.
const (
	Hinge JointKind = iota // it turns about a point
	Weld                   // not at all
	Rail                   // it slides along a line, and does not turn
)

// Joint fastens a ball or a solid to another, to a driven body or to the world, as the two stand now. They then pass through each other.
//
// The numbers from Position on are for a hinge or a rail. For a hinge they are angles and torques, and for a rail
// distances and forces.
type Joint struct {
	Kind     JointKind
	From, To ID  // To is the world if left out
	At       Vec // the point that a hinge turns about. A weld or a rail holds From by its centre
	Along    Vec // the direction of a rail, which turns with To

	Position float64  // how far From has turned or slid against To
	Min, Max *float64 // its stops, off which it bounces with the world's restitution

	Motor, Force       float64 // a speed that it is driven at, with at most that force. At no speed, that is friction
	Stiffness, Damping float64 // of a spring toward a Position of zero

	Breaks float64 // the force that pulls it apart; never if zero
}

// Check reports what is wrong with j, if anything.
func (j Joint) Check() error {
	var check check
	check.that(j.Kind <= Rail, "a joint is a hinge, a weld or a rail")
	check.that(j.From != ID{}, "a joint needs a ball or a solid to hold")
	check.that(j.From != j.To, "a joint cannot fasten a thing to itself")
	check.vec("the place of a hinge", j.At)
	check.vec("the direction of a rail", j.Along)
	check.that(j.Kind != Rail || j.Along.Len() >= tuning.Smallest, "a rail needs a direction")
	check.number("position", j.Position)
	for _, stop := range [...]*float64{j.Min, j.Max} {
		if stop != nil {
			check.number("a stop", *stop)
		}
	}
	check.that(j.Min == nil || j.Max == nil || *j.Min <= *j.Max, "min is more than max")
	check.number("motor", j.Motor)
	check.notNegative("force", j.Force)
	check.that(j.Motor == 0 || j.Force > 0, "a motor needs the most force that it can give")
	check.notNegative("stiffness", j.Stiffness)
	check.notNegative("damping", j.Damping)
	check.notNegative("breaks", j.Breaks)
	check.that(j.Kind != Weld || j.Min == nil && j.Max == nil && j.Force+j.Stiffness+j.Damping == 0, "a weld has no stops, motor or spring")
	return check.err
}

func (Joint) kind() model.Kind { return model.JointKind }

func (j Joint) fit(w *World, _ ID) error { return w.canFasten(j.From, j.To) }

// A joint is kept as a chain of links that all have its ID. The first two hold it. The next reads its position, and
// holds that too in a weld. Any others are its stops, its spring and its motor.

// dashpot is the stiffness of a spring that has only damping. With none it would be a rod.
const dashpot = 1e-200

func (j Joint) put(w *World, id ID) {
	links, h := &w.dynamics.Links, w.state.Find(id)
	var rows []rig.Link
	if h.Kind != model.NoKind {
		first, now := &links.Items[h.Slot], w.describeJoint(h.Slot)
		if now.Kind == j.Kind && now.From == j.From && now.To == j.To && now.At == j.At && now.Along == j.Along && now.Position == j.Position {
			rows = j.rows(first.Ends, first.Length, first.Joint)
		}
		if rows != nil && links.HasRows(h.Slot, rows) {
			links.ChangeRows(h.Slot, rows)
			return
		}
		links.DiscardRows(h.Slot)
	}
	if rows == nil {
		rows = j.rows(w.fasten(&j))
	}
	w.state.Bind(id, model.JointKind, links.InsertRows(id, rows))
}

// fasten returns the ends of a new joint, the length that its errors are large or small against, and how it stands.
func (w *World) fasten(j *Joint) (ends [2]rig.End, size float64, f rig.Fitting) {
	links, at, angles := &w.dynamics.Links, j.At, [2]float64{}
	if j.Kind != Hinge {
		at = links.PlaceOf(rig.End{Ball: j.From})
	}
	for end, id := range [...]ID{j.To, j.From} {
		ends[end].Point = at
		if id != (ID{}) {
			angles[end] = links.AngleOf(id)
			ends[end] = rig.End{Ball: id, Offset: w.armTo(id, at).Turned(geom.Rotation(-angles[end]))}
		}
		if h := w.state.Find(id); h.Is(model.BallKind) {
			size += w.describeBall(h).Radius + ends[end].Offset.Len()
		}
	}
	return ends, cmp.Or(size, 1), rig.Fitting{Kind: uint8(j.Kind), Along: j.Along.Unit().Turned(geom.Rotation(-angles[0])), Twist: angles[1] - angles[0], Position: j.Position}
}

func (j *Joint) rows(ends [2]rig.End, size float64, f rig.Fitting) (rows []rig.Link) {
	add := func(kind rig.Kind, g rig.Gauge) *rig.Link {
		rows = append(rows, rig.Link{Kind: kind, Ends: ends, Length: size, Gauge: g, Joint: f})
		return &rows[len(rows)-1]
	}
	free, held := rig.Gauge{Kind: rig.Twist, Scale: size, Zero: f.Twist}, rig.Gauge{Kind: rig.Gap, Axis: Vec{X: 1}, Scale: 1}
	other := rig.Gauge{Kind: rig.Gap, Axis: Vec{Y: 1}, Scale: 1}
	if j.Kind == Rail {
		other, free = free, rig.Gauge{Kind: rig.Gap, Axis: f.Along, Scale: 1, Carried: j.To != ID{}}
		held.Axis, held.Carried = f.Along.Perp(), free.Carried
	}
	add(rig.Rod, held).Breaks = j.Breaks
	add(rig.Rod, other)
	if j.Kind == Weld {
		add(rig.Rod, free)
	}
	free.Zero -= f.Position
	for side, stop := range [...]*float64{j.Min, j.Max} {
		if g := free; stop != nil {
			g.Scale, g.Zero = float64(2*side-1)*g.Scale, g.Zero+*stop
			add(rig.Rope, g).Setting = *stop
		}
	}
	if j.Stiffness+j.Damping > 0 {
		spring := add(rig.Spring, free)
		spring.Stiffness, spring.Damping = fmath.Max(j.Stiffness/(free.Scale*free.Scale), dashpot), j.Damping/(free.Scale*free.Scale)
		spring.Setting = j.Stiffness
	}
	if j.Force > 0 {
		motor := add(rig.Motor, free)
		motor.Setting, motor.Most = j.Motor, j.Force/free.Scale
	}
	return rows
}

func (w *World) describeJoint(slot int32) Joint {
	links := &w.dynamics.Links
	first := &links.Items[slot]
	s, f := links.StanceOf(first), &first.Joint
	j := Joint{Kind: JointKind(f.Kind), From: first.Ends[1].Ball, To: first.Ends[0].Ball, At: links.PlaceOf(first.Ends[1]), Breaks: first.Breaks}
	switch j.Kind {
	case Hinge:
		j.Position = s.Angle[1] - s.Angle[0] - f.Twist + f.Position
	case Rail:
		j.Along = f.Along.Turned(s.Turn[0])
		j.Position = s.Span().Dot(j.Along) + f.Position
	}
	for l := range links.Rows(slot) {
		switch scale := l.Gauge.Scale; {
		case l.Kind == rig.Rope && scale < 0:
			j.Min = new(l.Setting)
		case l.Kind == rig.Rope:
			j.Max = new(l.Setting)
		case l.Kind == rig.Spring:
			j.Stiffness, j.Damping = l.Setting, float64(l.Damping*scale*scale)
		case l.Kind == rig.Motor:
			j.Motor, j.Force = l.Setting, float64(l.Most*scale)
		}
	}
	return j
}
