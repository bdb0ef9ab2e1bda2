package physics

import (
	"github.com/ballpit/ballpit/physics/internal/broadphase"
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/dynamics"
	"github.com/ballpit/ballpit/physics/internal/geom"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/outline"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/sweep"
	"github.com/ballpit/ballpit/physics/internal/tree"
)

// Config holds the laws of a world. Zero means zero: no gravity, no bounce, no friction.
type Config struct {
	Gravity     Vec
	Restitution float64 // the share of the approach speed that a bounce gives back, 0 to 1
	Friction    float64 // Coulomb's coefficient
	Rolling     float64 // the torque against rolling, as a share of load x radius
	Drag        float64 // per second: speed in free flight falls as exp(-Drag t)
	Damping     float64 // per second: a ball's spin falls as exp(-Damping t)
	NoSleep     bool    // keep computing balls that have come to rest
	Ledger      bool    // keep the account of energy that World.Ledger returns
	View        *Rect   // if set, balls that have left it for good are removed
}

// Check reports what is wrong with c, if anything.
func (c Config) Check() error {
	var check check
	check.vec("gravity", c.Gravity)
	check.surface(&c.Restitution, &c.Friction)
	check.notNegative("rolling", c.Rolling)
	check.notNegative("drag", c.Drag)
	check.notNegative("damping", c.Damping)
	if c.View != nil {
		check.vec("view", c.View.Min)
		check.vec("view", c.View.Max)
	}
	return check.err
}

// World is a set of balls, lines and other parts, and the time.
type World struct {
	// The engine. Each of these uses only those before it.
	state    *model.State
	contacts *contact.Graph
	near     *broadphase.Finder
	dynamics *dynamics.System
	sweep    *sweep.Sweep

	configErr error // what was wrong with NewWorld's
	standing
	emitters store.Pool[emitter]
	sensors  store.Pool[sensor]
	sensed   tree.Tree
	tows     []tow // for the next step

	// What the last step did.
	entries     []Entry
	entriesDone int // those that the sensors have acted on
	emitted     []Emission
	removed     []ID
	broken      []ID

	// Room to work in.
	found     []int32
	lastShape *outline.Shape // that a solid was given
	shapes    []geom.Shape
}

// standing is the rest of what lasts from one step to the next.
type standing struct {
	view           Rect
	accounted      float64 // the energy after the last step
	hasView        bool
	sensorsChanged bool
	tangled        bool // a step has given up half way
}

// NewWorld returns an empty world. If c is not valid, [World.Step] says why until
// [World.SetConfig] mends it.
func NewWorld(c Config) *World {
	w := &World{state: model.New()}
	w.contacts = contact.New(w.state)
	w.near = broadphase.New(w.state, w.contacts)
	w.dynamics = dynamics.New(w.state, w.contacts, w.near)
	w.sweep = sweep.New(w.state, w.contacts, w.near, w.dynamics)
	w.configErr = w.SetConfig(c)
	return w
}

// Config returns the world's laws.
func (w *World) Config() Config {
	l := &w.state.Laws
	c := Config{Gravity: l.Gravity, Restitution: l.Restitution, Friction: l.Friction, Rolling: l.Rolling, Drag: l.Drag,
		Damping: l.Damping, NoSleep: l.NoSleep, Ledger: l.Ledger}
	if w.hasView {
		c.View = new(w.view)
	}
	return c
}

// SetConfig changes the world's laws, and wakes every ball.
func (w *World) SetConfig(c Config) error {
	if err := c.Check(); err != nil {
		return err
	}
	st := w.state
	if !st.Laws.Ledger {
		st.Ledger, w.accounted = model.Ledger{}, 0
	}
	st.Laws = model.Laws{Gravity: c.Gravity, Restitution: c.Restitution, Friction: c.Friction, Rolling: c.Rolling, Drag: c.Drag,
		Damping: c.Damping, NoSleep: c.NoSleep, Ledger: c.Ledger}
	w.configErr, w.hasView = nil, c.View != nil
	if w.hasView {
		w.view = *c.View
	}
	for i := range st.EachBall {
		w.contacts.Wake(i)
		w.contacts.RefileAll(i)
		st.Balls[i].Acc = c.Gravity
	}
	return nil
}

// Time returns the sum of all steps, in seconds.
func (w *World) Time() float64 { return w.state.Time }
