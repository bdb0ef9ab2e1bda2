package scene

import (
	"math"

	"github.com/ballpit/ballpit/physics"
)

// Statement describes one keyword of scene text.
type Statement struct {
	Name string
	Help string
	Keys []Key

	tables               [][]Key // of which Keys is made, if it shares some with other statements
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
	field  any // a func(*draft) *T, in place of set and get. The true of a Choice is its second word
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

var statements = completed(
	worldStatement, ballStatement, lineStatement, arcStatement, pathStatement, bodyStatement,
	linkStatements[physics.Rod], linkStatements[physics.Rope], linkStatements[physics.Spring],
	emitterStatement, sensorStatement, attractorStatement,
	showStatement, sliderStatement,
)

// limits bound a number.
type limits uint8

const (
	anySize limits = iota
	positive
	notNegative
	share
	copies
	halfTurn
	starSize
)

const smallest = 1e-12

var bounds = [...]struct {
	min, max float64
	words    string // completes "radius must be ..."
}{
	anySize:     {-MaxNumber, MaxNumber, "between -1e12 and 1e12"},
	positive:    {smallest, MaxNumber, "positive, from 1e-12 to 1e12"},
	notNegative: {0, MaxNumber, "between 0 and 1e12"},
	share:       {0, 1, "between 0 and 1"},
	copies:      {1, MaxParts, "between 1 and 500000"},
	halfTurn:    {-math.Pi, math.Pi, "at most a half turn either way"},
	starSize:    {-1e24, 1e24, "between -1e24 and 1e24"},
}

var worldStatement = &Statement{
	Name: "world", Help: "Sets the laws and the view. A later one changes only the keys it names.",
	example: "world size=700,450",
	Keys: []Key{
		{Name: "size", Kind: Pair, Default: "700,450", limits: positive, Help: "Width and height of the view",
			field: func(d *draft) *physics.Vec { return &d.view.Size }},
		{Name: "gravity", Kind: NumberOrPair, Default: "300",
			Help: "One number is downward, two are a vector", set: setGravity, get: getGravity},
		{Name: "restitution", Kind: Number, Default: "0.8", limits: share,
			Help:  "Share of the approach speed that a bounce gives back",
			field: func(d *draft) *float64 { return &d.laws.restitution }},
		{Name: "friction", Kind: Number, Default: "0", limits: notNegative, Help: "Coulomb's coefficient",
			field: func(d *draft) *float64 { return &d.laws.friction }},
		{Name: "rolling", Kind: Number, Default: "0", limits: notNegative,
			Help:  "Rolling resistance, as a share of load times radius",
			field: func(d *draft) *float64 { return &d.laws.rolling }},
		{Name: "drag", Kind: Number, Default: "0", limits: notNegative, Help: "Air drag, per second",
			field: func(d *draft) *float64 { return &d.laws.drag }},
		{Name: "walls", Kind: Choices, Default: "none", Choices: wallChoices,
			Help: "Lines along the sides of the view", set: setWalls, get: getWalls},
		{Name: "outside", Kind: Choice, Default: "keep", Choices: []string{"keep", "remove"},
			Help:  "What happens to balls that have left the view for good",
			field: func(d *draft) *bool { return &d.laws.removeOutside }},
		{Name: "sleep", Kind: Flag, Default: "on", Help: "Stop computing balls that have come to rest",
			field: func(d *draft) *bool { return &d.laws.sleep }},
		{Name: "ledger", Kind: Flag, Default: "off", Help: "Keep an account of where the energy goes",
			field: func(d *draft) *bool { return &d.laws.ledger }},
		{Name: "seed", Kind: Whole, Default: "1",
			Help: "Restarts the generator that ranges draw from",
			set: func(d *draft, v *value) {
				d.laws.seed = v.X
				d.random = random(int64(v.X))
			},
			get: func(d *draft) string { return formatNumber(d.laws.seed) }},
		{Name: "y", Kind: Choice, Default: "down", Choices: []string{"down", "up"},
			Help:  "Where y points; up puts the origin at the bottom left",
			field: func(d *draft) *bool { return &d.view.YUp }},
		{Name: "unit", Kind: Text, Default: "px", Help: "Name of the unit of length, for readouts",
			field: func(d *draft) *string { return &d.view.Unit }},
		{Name: "background", Kind: Colour, Help: "Colour behind the scene",
			field: func(d *draft) *Color { return &d.view.Background }},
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
	{Name: "color", Kind: Colour, Help: "Colour",
		field: func(d *draft) *Color { return &d.look.Color }},
	{Name: "id", Kind: Text, Help: "A name for scripts and other statements; repeat numbers it from 1",
		field: func(d *draft) *string { return &d.name }},
}

// surfaceKeys are those of the shapes that collide.
var surfaceKeys = []Key{
	{Name: "restitution", Kind: Number, limits: share,
		Help:  "Beats the world's; between two shapes the smaller holds",
		field: func(d *draft) **float64 { return &d.restitution }},
	{Name: "friction", Kind: Number, limits: notNegative,
		Help:  "Beats the world's; between two shapes the smaller holds",
		field: func(d *draft) **float64 { return &d.friction }},
	{Name: "group", Kind: Words, Default: noGroups, Help: "The collision groups that it is in",
		field: func(d *draft) *physics.Groups { return &d.group }},
	{Name: "ignore", Kind: Words, Default: noGroups, Help: "The groups that it passes through",
		field: func(d *draft) *physics.Groups { return &d.ignore }},
}

var labelKeys = []Key{
	{Name: "label", Kind: Text, Help: "Text shown on it",
		field: func(d *draft) *string { return &d.look.Label }},
}

var strokeKeys = []Key{
	{Name: "stroke", Kind: Number, limits: positive, Help: "Thickness in the picture alone",
		field: func(d *draft) *float64 { return &d.look.Stroke }},
}
