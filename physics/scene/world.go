package scene

import (
	"strings"

	"github.com/ballpit/ballpit/physics"
)

// laws are the keys of the world statement that the physics follows, as they were stated.
type laws struct {
	gravity                        physics.Vec
	gravityIsDown                  bool // gravity.Y is downward, whichever way y points
	restitution, friction, rolling float64
	drag, damping                  float64
	sleep, ledger, removeOutside   bool
	walls                          uint32   // bit i stands for wallChoices[i]
	groups                         []string // name i stands for bit i
	seed                           float64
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
		{Name: "damping", Kind: Number, Default: "0", limits: notNegative, Help: "Drag on the spin of balls and solids, per second",
			field: func(d *draft) *float64 { return &d.laws.damping }},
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

// worldDefaults is the statement that every scene starts from.
var worldDefaults = func() string {
	text := worldStatement.Name
	for _, key := range worldStatement.Keys {
		if key.Default != "" {
			text += " " + key.Name + "=" + key.Default
		}
	}
	return text
}()

func (l *laws) config(view View) physics.Config {
	c := physics.Config{
		Gravity: l.gravity, Restitution: l.restitution, Friction: l.friction,
		Rolling: l.rolling, Drag: l.drag, Damping: l.damping, NoSleep: !l.sleep,
		Ledger: l.ledger || view.Show.Has(ShowLedger),
	}
	if l.gravityIsDown && view.YUp {
		c.Gravity.Y = 0 - c.Gravity.Y // not -Y, which would make a negative zero
	}
	if l.removeOutside {
		c.View = &physics.Rect{Max: view.Size}
	}
	return c
}

func setGravity(d *draft, v *value) {
	d.laws.gravity, d.laws.gravityIsDown = v.Vec, !v.isPair
	if !v.isPair {
		d.laws.gravity = physics.Vec{Y: v.X}
	}
}

func getGravity(d *draft) string {
	if d.laws.gravityIsDown {
		return formatNumber(d.laws.gravity.Y)
	}
	return strings.Replace(formatPair(d.laws.gravity), ",", ", ", 1) // see looksLikeSurfaceGravity
}

// surfaceGravities are how the gravity of the Earth, the Moon and the planets starts, in m/s² with a
// decimal comma.
const surfaceGravities = "9,8 9,78 1,6 3,7 8,87 24,8 24,79 10,44 8,69 11,15"

// looksLikeSurfaceGravity catches 9,81 and 1,62. They are valid vectors, but far more likely one
// number. A rule for all such pairs would refuse 1,2 and 5,300, which stored scenes have.
func looksLikeSurfaceGravity(text string) bool {
	text = strings.TrimLeft(text, "+-"+dashes)
	for start, rest := "", surfaceGravities; rest != ""; {
		start, rest, _ = strings.Cut(rest, " ")
		if strings.HasPrefix(text, start) {
			return !strings.Contains(text, ".")
		}
	}
	return false
}

// setWorld gives the scene new laws and a new view, and moves the walls if it has to.
func (s *Scene) setWorld(l laws, view View) error {
	if err := s.World.SetConfig(l.config(view)); err != nil {
		return err
	}
	sameWalls := l.walls == s.laws.walls && view.Size == s.View.Size && view.YUp == s.View.YUp
	walls, size := s.laws.walls, s.View.Size
	s.laws, s.View = l, view
	s.revision++
	if sameWalls {
		return nil
	}
	s.carryInside(walls&l.walls, size)
	return s.buildWalls()
}
