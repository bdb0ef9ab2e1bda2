package scene

import "github.com/ballpit/ballpit/physics"

// Statement describes one keyword of scene text.
type Statement struct {
	Name string
	Help string
	Keys []Key

	minPoints, maxPoints int
	example              string

	// finish completes a shape from its keys. A statement without it changes the scene through its keys.
	finish func(*edit) error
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
	Reference                // the id of a shape
	End                      // the id of a ball, or a point
	Words                    // names, with commas between
	Angles                   // 0,90deg,0
	PathData                 // "M 0,0 L 10,20", as in SVG
)

// Statements lists the language, for editors and documents. The caller must not change it.
func Statements() []*Statement { return statements }

var statements = []*Statement{
	worldStatement, ballStatement, lineStatement, arcStatement, pathStatement, bodyStatement,
	linkStatements[physics.Rod], linkStatements[physics.Rope], linkStatements[physics.Spring],
	emitterStatement, sensorStatement, attractorStatement,
	showStatement, sliderStatement,
}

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
		{Name: "groups", Kind: Words, Default: noGroups,
			Help: "Gives collision groups their bits in this order; others get theirs when first named",
			set:  func(*draft, *value) {}, // edit.numberGroups has seen them
			get:  func(d *draft) string { return formatGroups(d, ^physics.Groups(0)) }},
	},
}

// shapeKeys are the keys that every shape has.
var shapeKeys = []Key{
	colour("color", "Colour", func(d *draft) *Color { return &d.look.Color }),
	text("id", "", "A name for scripts and other statements; repeat numbers it from 1", func(d *draft) *string { return &d.name }),
}

// surfaceKeys are those of the shapes that collide.
var surfaceKeys = []Key{
	optional("restitution", "Beats the world's; between two shapes the smaller holds", share,
		func(d *draft) **float64 { return &d.restitution }),
	optional("friction", "Beats the world's; between two shapes the smaller holds", notNegative,
		func(d *draft) **float64 { return &d.friction }),
	groups("group", "The collision groups that it is in", func(d *draft) *physics.Groups { return &d.group }),
	groups("ignore", "The groups that it passes through", func(d *draft) *physics.Groups { return &d.ignore }),
}

var (
	labelKey  = text("label", "", "Text shown on it", func(d *draft) *string { return &d.look.Label })
	strokeKey = number("stroke", "", "Thickness in the picture alone", positive, func(d *draft) *float64 { return &d.look.Stroke })
)
