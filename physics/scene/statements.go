package scene

import (
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics"
)

// Statement describes one keyword of scene text.
type Statement struct {
	Name string
	Help string
	Keys []Key

	minPoints, maxPoints int
	example              string

	// A statement that makes a shape has these; the others change the scene through their keys.
	finish func(*shape) error                 // completes the shape from its keys, and checks it
	put    func(*physics.World, *shape) error // adds the shape, or changes it if it has an id
	get    func(*physics.World, *shape) bool  // reads the shape with that id, if it is of this kind
}

// Key describes one key of a statement.
type Key struct {
	Name    string
	Kind    Kind
	Default string // as scene text; empty if it has none or it depends on the scene
	Help    string
	Choices []string // for the kinds Choice and Choices

	limits limits
	set    func(*draft, *value)
	get    func(*draft) string // the present value as scene text; nil or empty to leave it out
}

// Kind is the sort of value that a key takes.
type Kind uint8

// The kinds of value. Any number but a Whole one may be a range, such as 4..6.
const (
	Number       Kind = iota // 1.5
	Angle                    // 0.5 or 30deg
	Pair                     // 10,20
	NumberOrPair             // 300 or 0,300
	Whole                    // 3
	WholeOrPair              // 3 or 3,4
	Flag                     // the key alone, or on or off
	Choice                   // one of the key's Choices
	Choices                  // some of them, with commas between
	Colour                   // teal or #4af
	Text                     // a word, or several in quotes
)

// Statements lists the language, for editors and documents. The caller must not change it.
func Statements() []*Statement { return statements }

var statements = []*Statement{worldStatement, ballStatement, lineStatement, showStatement}

// limits bound a number.
type limits struct {
	min, max float64
	words    string // completes "radius must be ..."
}

var (
	anySize     = limits{-MaxNumber, MaxNumber, "between -1e12 and 1e12"}
	positive    = limits{1e-12, MaxNumber, "positive, from 1e-12 to 1e12"}
	notNegative = limits{0, MaxNumber, "between 0 and 1e12"}
	share       = limits{0, 1, "between 0 and 1"}
	copies      = limits{1, MaxParts, "between 1 and 500000"}
)

var worldStatement = &Statement{
	Name: "world", Help: "Sets the laws and the view. A later one changes only the keys it names.",
	example: "world size=700,450",
	Keys: []Key{
		pair("size", "700,450", "Width and height of the view", positive,
			func(d *draft) *physics.Vec { return &d.view.Size }),
		{Name: "gravity", Kind: NumberOrPair, Default: "300", limits: anySize,
			Help: "One number is downward, two are a vector", set: setGravity, get: getGravity},
		number("restitution", "0.8", "Share of the approach speed that a bounce gives back", share,
			func(d *draft) *float64 { return &d.laws.restitution }),
		number("friction", "0", "Coulomb's coefficient", notNegative,
			func(d *draft) *float64 { return &d.laws.friction }),
		number("rolling", "0", "Rolling resistance, as a share of load times radius", notNegative,
			func(d *draft) *float64 { return &d.laws.rolling }),
		number("drag", "0", "Air drag, per second", notNegative,
			func(d *draft) *float64 { return &d.laws.drag }),
		{Name: "walls", Kind: Choices, Default: "none", Choices: wallChoices,
			Help: "Lines along the sides of the view", set: setWalls, get: getWalls},
		either("outside", "keep", "remove", "What happens to balls that have left the view for good",
			func(d *draft) *bool { return &d.laws.removeOutside }),
		flag("sleep", "on", "Stop computing balls that have come to rest",
			func(d *draft) *bool { return &d.laws.sleep }),
		flag("ledger", "off", "Keep an account of where the energy goes",
			func(d *draft) *bool { return &d.laws.ledger }),
		{Name: "seed", Kind: Whole, Default: "1", limits: anySize,
			Help: "Restarts the generator that ranges draw from",
			set: func(d *draft, v *value) {
				d.laws.seed = v.X
				d.random = random(int64(v.X))
			},
			get: func(d *draft) string { return formatNumber(d.laws.seed) }},
		either("y", "down", "up", "Where y points; up puts the origin at the bottom left",
			func(d *draft) *bool { return &d.view.YUp }),
		text("unit", "px", "Name of the unit of length, for readouts",
			func(d *draft) *string { return &d.view.Unit }),
		colour("background", "Colour behind the scene", func(d *draft) *Color { return &d.view.Background }),
		{Name: "click", Kind: Choice, Default: "add", Choices: []string{"add", "none"},
			Help: "What a click on the picture does",
			set:  func(d *draft, v *value) { d.view.Click = v.text == "add" },
			get:  func(d *draft) string { return pick(d.view.Click, "add", "none") }},
	},
}

var ballStatement = &Statement{
	Name: "ball", Help: "A disc with its centre at a point.",
	minPoints: 1, maxPoints: 1, example: "ball 100,50",
	Keys: slices.Concat([]Key{
		number("radius", "20", "Radius", positive, func(d *draft) *float64 { return &d.ball.Radius }),
		pair("velocity", "0,0", "Velocity", anySize, func(d *draft) *physics.Vec { return &d.ball.Velocity }),
		number("mass", "1", "Mass", positive, func(d *draft) *float64 { return &d.ball.Mass }),
		number("density", "", "Mass per unit of area, in place of mass", positive,
			func(d *draft) *float64 { return &d.density }),
		angle("angle", "How far it has turned", func(d *draft) *float64 { return &d.ball.Angle }),
		angle("spin", "Turning per second", func(d *draft) *float64 { return &d.ball.Spin }),
		number("inertia", "0.5", "Moment of inertia, as a share of mass times radius squared", positive,
			func(d *draft) *float64 { return &d.ball.Inertia }),
		flag("fixed", "off", "Nothing moves it", func(d *draft) *bool { return &d.ball.Fixed }),
		text("label", "", "Text shown on it", func(d *draft) *string { return &d.look.Label }),
	}, shapeKeys),

	finish: func(s *shape) error {
		b := &s.ball
		b.Pos, b.Restitution, b.Friction = s.points[0], s.restitution, s.friction
		if s.density != 0 {
			b.Mass = s.density * math.Pi * b.Radius * b.Radius
		}
		return b.Check()
	},
	put: func(w *physics.World, s *shape) (err error) {
		if s.exists() {
			return w.SetBall(s.id, s.ball)
		}
		s.id, err = w.AddBall(s.ball)
		return err
	},
	get: func(w *physics.World, s *shape) bool {
		b, err := w.Ball(s.id)
		s.ball, s.points, s.restitution, s.friction = b, []physics.Vec{b.Pos}, b.Restitution, b.Friction
		return err == nil
	},
}

var lineStatement = &Statement{
	Name: "line", Help: "A two-sided chain of straight pieces through two or more points.",
	minPoints: 2, maxPoints: MaxParts, example: "line 0,400 700,420",
	Keys: slices.Concat([]Key{
		flag("closed", "off", "Join the last point to the first", func(d *draft) *bool { return &d.line.Closed }),
		number("width", "0", "Thickness in the physics", notNegative,
			func(d *draft) *float64 { return &d.line.Width }),
		number("stroke", "", "Thickness in the picture alone", positive,
			func(d *draft) *float64 { return &d.look.Stroke }),
		{Name: "pivot", Kind: Pair, limits: anySize, Help: "What it spins about; the mean of its points if left out",
			set: func(d *draft, v *value) { d.line.Pivot = new(v.Add(d.offset)) }, get: getPivot},
		angle("spin", "Turning per second", func(d *draft) *float64 { return &d.line.Spin }),
		pair("velocity", "0,0", "Velocity", anySize, func(d *draft) *physics.Vec { return &d.line.Velocity }),
	}, shapeKeys),

	finish: func(s *shape) error {
		s.line.Points, s.line.Restitution, s.line.Friction = slices.Clone(s.points), s.restitution, s.friction
		return s.line.Check()
	},
	put: func(w *physics.World, s *shape) (err error) {
		if s.exists() {
			return w.SetLine(s.id, s.line)
		}
		s.id, err = w.AddLine(s.line)
		return err
	},
	get: func(w *physics.World, s *shape) bool {
		l, err := w.Line(s.id)
		s.line, s.points, s.restitution, s.friction = l, l.Points, l.Restitution, l.Friction
		return err == nil
	},
}

// shapeKeys are the keys that every shape has.
var shapeKeys = []Key{
	colour("color", "Colour", func(d *draft) *Color { return &d.look.Color }),
	text("id", "", "A name for scripts; repeat numbers it from 1", func(d *draft) *string { return &d.name }),
	optional("restitution", "Beats the world's; between two shapes the smaller holds", share,
		func(d *draft) **float64 { return &d.restitution }),
	optional("friction", "Beats the world's; between two shapes the smaller holds", notNegative,
		func(d *draft) **float64 { return &d.friction }),
	// These two are read by edit.makeShapes.
	{Name: "repeat", Kind: WholeOrPair, Default: "1", limits: copies,
		Help: "Copies in a row, or columns,rows of a grid"},
	{Name: "every", Kind: Pair, Default: "0,0", limits: anySize, Help: "The step from one copy to the next"},
}

// getPivot leaves out the pivot of a line that does not spin, if it is the one that the line
// would get anyway.
func getPivot(d *draft) string {
	if d.line.Pivot == nil || d.line.Spin == 0 && *d.line.Pivot == mean(d.points) {
		return ""
	}
	return formatPair(*d.line.Pivot)
}

func mean(points []physics.Vec) (sum physics.Vec) {
	for _, p := range points {
		sum = sum.Add(p)
	}
	return sum.Scale(1 / float64(len(points)))
}
