package physics

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/broadphase"
	"github.com/ballpit/ballpit/physics/internal/contact"
	"github.com/ballpit/ballpit/physics/internal/dynamics"
	"github.com/ballpit/ballpit/physics/internal/model"
	"github.com/ballpit/ballpit/physics/internal/store"
	"github.com/ballpit/ballpit/physics/internal/sweep"
	"github.com/ballpit/ballpit/physics/internal/tree"
	"github.com/ballpit/ballpit/physics/internal/tuning"
)

// World is a set of balls, lines and other parts, and the time.
type World struct {
	state    *model.State
	contacts *contact.Graph
	near     *broadphase.Finder
	dynamics *dynamics.System
	sweep    *sweep.Sweep

	view           *Rect
	configErr      error // what was wrong with NewWorld's
	emitters       store.Pool[emitter]
	sensors        store.Pool[sensor]
	sensed         tree.Tree
	entries        []Entry
	emitted        []Emission
	removed        []ID
	keys           []float64
	accounted      float64 // the energy after the last step
	entriesDone    int     // those that the sensors have acted on
	sensorsChanged bool
	tangled        bool // a step has given up half way
}

// Config holds the laws of a world. Zero means zero: no gravity, no bounce, no friction.
type Config struct {
	Gravity     Vec
	Restitution float64 // the share of the approach speed that a bounce gives back, 0 to 1
	Friction    float64 // Coulomb's coefficient
	Rolling     float64 // the torque against rolling, as a share of load x radius
	Drag        float64 // per second: speed in free flight falls as exp(-Drag t)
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
	if c.View != nil {
		check.vec("view", c.View.Min)
		check.vec("view", c.View.Max)
	}
	return check.err
}

func newWorld() *World {
	w := &World{state: new(model.State)}
	w.contacts = contact.New(w.state)
	w.near = broadphase.New(w.state, w.contacts)
	w.dynamics = dynamics.New(w.state, w.contacts, w.near)
	w.sweep = sweep.New(w.state, w.contacts, w.near, w.dynamics)
	return w
}

// NewWorld returns an empty world. If c is not valid, [World.Step] says why until
// [World.SetConfig] mends it.
func NewWorld(c Config) *World {
	w := newWorld()
	w.state.H, w.near.Margin = tuning.LongestStride, broadphase.Margin{Radii: broadphase.LeastMargin}
	w.contacts.Solver.Reset()
	w.state.NewBall()
	w.state.Balls[model.Ground] = model.Ball{Squeeze: math.MaxFloat32, Hits: math.MaxInt32, Asleep: true}
	w.contacts.Pairs.Add() // see noEnd
	w.configErr = w.SetConfig(c)
	return w
}

// Config returns the world's laws.
func (w *World) Config() Config {
	l := &w.state.Laws
	c := Config{Gravity: l.Gravity, Restitution: l.Restitution, Friction: l.Friction, Rolling: l.Rolling, Drag: l.Drag,
		NoSleep: l.NoSleep, Ledger: l.Ledger}
	if w.view != nil {
		c.View = new(*w.view)
	}
	return c
}

// SetConfig changes the world's laws, and wakes every ball.
func (w *World) SetConfig(c Config) error {
	if err := c.Check(); err != nil {
		return err
	}
	if !w.state.Laws.Ledger {
		w.state.Ledger, w.accounted = Ledger{}, 0
	}
	w.state.Laws = model.Laws{Gravity: c.Gravity, Restitution: c.Restitution, Friction: c.Friction, Rolling: c.Rolling, Drag: c.Drag,
		NoSleep: c.NoSleep, Ledger: c.Ledger}
	w.configErr, w.state.Gravity, w.dynamics.LinksChanged = nil, c.Gravity.Len(), w.dynamics.Links.Len() > 0 || w.dynamics.LinksChanged
	if w.view = nil; c.View != nil {
		w.view = new(*c.View) // keep no pointer of the caller's
	}
	for i := range w.state.EachBall {
		w.contacts.Wake(i)
		w.contacts.RefileAll(i)
		w.state.Balls[i].Acc = c.Gravity
	}
	return nil
}

// Time returns the sum of all steps, in seconds.
func (w *World) Time() float64 { return w.state.Time }
