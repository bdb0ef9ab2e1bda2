package physics_test

import (
	"math"
	"slices"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

// A mixture is a few things of unlike kinds, each in a cell of its own, drawn from a seed.
type mixture struct {
	lab
	u    float64 // the length of a pixel
	rods []ID
}

const cell, columns, rows = 120, 4, 3

func (m *mixture) bead(p Vec, mass float64) ID {
	return m.ball(Ball{Pos: p.Scale(m.u), Radius: m.between(3, 5) * m.u, Mass: mass, Velocity: heading(m.between(0, 7)).Scale(m.between(0, 200) * m.u)})
}

func (m *mixture) join(link Link, from, to physics.End) {
	link.From, link.To = from, to
	if id := m.add(link); link.Kind == physics.Rod {
		m.rods = append(m.rods, id)
	}
}

func (m *mixture) someLink() Link {
	return pick(m.lab, Link{}, Link{}, Link{Kind: physics.Rope}, Link{Kind: physics.Spring, Stiffness: pick(m.lab, 30.0, 1000, 3e4, 1e8)})
}

// chain hangs from a point if it is anchored. Its last bead may be far heavier than the rest.
func (m *mixture) chain(p Vec, anchored bool) {
	link, way, last := m.someLink(), heading(m.between(0, 7)), at(p.Scale(m.u))
	for i, n := 1, 2+m.IntN(3); i <= n; i++ {
		mass := 1.0
		if i == n {
			mass = pick(m.lab, 0.2, 1, 50)
		}
		next := on(m.bead(p.Add(way.Scale(13*float64(i))), mass))
		if i > 1 || anchored {
			m.join(link, last, next)
		}
		last = next
	}
}

// wheel is a hub with spokes, whose ends are joined too.
func (m *mixture) wheel(p Vec) {
	link, hub, n := m.someLink(), on(m.bead(p, 2)), 3+m.IntN(6)
	var rim []physics.End
	for i := range n {
		rim = append(rim, on(m.bead(p.Add(heading(2*math.Pi*float64(i)/float64(n)).Scale(35)), 1)))
	}
	for i := range rim {
		m.join(link, hub, rim[i])
		m.join(link, rim[i], rim[(i+1)%n])
	}
}

// newMixture fills the cells. If it is free, nothing in it is fixed.
func newMixture(l lab, c Config, u float64, free bool) *mixture {
	m := &mixture{lab: l, u: u}
	c.Ledger = true
	l.ok(l.SetConfig(c))
	kinds := 3
	if !free {
		kinds = 6
		l.box(columns*cell*u, rows*cell*u)
	}
	for i := range columns * rows {
		p := xy(float64(i%columns)+0.5, float64(i/columns)+0.5).Scale(cell)
		ends := []Vec{p.Sub(xy(45, 0)).Scale(u), p.Add(xy(45, 0)).Scale(u)}
		switch l.IntN(kinds + 1) {
		case 0:
			m.bead(p, pick(l, 0.1, 1, 10))
		case 1:
			m.chain(p, false)
		case 2:
			m.wheel(p)
		case kinds:
		case 3:
			m.chain(p, true)
		case 4:
			l.line(Line{Points: ends, Bends: []float64{-math.Pi}})
			m.bead(p.Add(xy(10, 10)), 1)
		case 5:
			l.line(Line{Points: ends, Body: l.add(Body{Pivot: p.Scale(u), Inertia: pick(l, 500.0, 2e4) * u * u})})
			m.bead(p.Sub(xy(20, 20)), 1)
		}
	}
	l.Tighten()
	return m
}

// hoist adds a few ropes, over pulleys at the corners of the cells, between any balls.
func (m *mixture) hoist() *mixture {
	balls := m.AppendPoses(nil)
	for i := 0; i < 3 && len(balls) > 1; i++ {
		ends, rope := m.Perm(len(balls)), Link{Kind: physics.Rope, Stiffness: pick(m.lab, 0, 0, 0, 1000.0)}
		for range 1 + m.IntN(2) {
			rope.Pulleys = append(rope.Pulleys, xy(float64(1+m.IntN(columns-1)), float64(1+m.IntN(rows-1))).Scale(cell*m.u))
		}
		m.join(rope, on(balls[ends[0]].ID), pick(m.lab, on(balls[ends[1]].ID), on(balls[ends[1]].ID), at(Vec{})))
	}
	return m
}

// weaken lets half of the links break.
func (m *mixture) weaken() *mixture {
	for id, p := range m.Parts() {
		if link, ok := p.(Link); ok && m.IntN(2) == 0 {
			link.Breaks = pick(m.lab, 1e3, 1e4, 1e5) * m.u
			m.ok(m.Set(id, link))
		}
	}
	return m
}

// keepsRods returns a watcher that fails if a rod is ever 2% off its length.
func (m *mixture) keepsRods() func() {
	return func() {
		for _, id := range m.rods {
			if !m.Has(id) { // it has broken
				continue
			}
			rod := part[Link](m.lab, id)
			from := rod.From.Point
			if rod.From.Ball != (ID{}) {
				from = m.get(rod.From.Ball).Pos
			}
			if off := m.get(rod.To.Ball).Pos.Sub(from).Len() / *rod.Length - 1; !(math.Abs(off) < 0.02) {
				m.t.Fatalf("at %.2f s a rod is %.2g off its length", m.Time(), off)
			}
		}
	}
}

// onlyLoses returns a watcher that fails if a loss in the ledger ever falls.
func (l lab) onlyLoses() func() {
	var last physics.Ledger
	return func() {
		now := l.Ledger()
		noise := 1e-12 * (now.Impacts + now.Friction + now.Drag + l.Totals().Kinetic)
		if min(now.Impacts-last.Impacts, now.Friction-last.Friction, now.Contacts-last.Contacts, now.Drag-last.Drag) < -noise {
			l.t.Fatalf("at %.2f s the ledger has gone from %+v to %+v", l.Time(), last, now)
		}
		last = now
	}
}

// energyRange runs a mixture, and returns its greatest gain and loss of energy, and the ledger's
// greatest error, as shares of the most that was in motion.
func (m *mixture) energyRange(seconds float64) (gain, loss, unexplained float64) {
	start, inPlay := m.energy(), m.Totals().Kinetic
	m.run(seconds, m.keepsRods(), m.onlyLoses(), m.inside(columns*cell*m.u, rows*cell*m.u), m.solidsInside(columns*cell*m.u, rows*cell*m.u), func() {
		totals := m.Totals()
		gain, loss, inPlay = max(gain, totals.Energy()-start), max(loss, start-totals.Energy()), max(inPlay, totals.Kinetic)
		unexplained = max(unexplained, math.Abs(m.Ledger().Error))
	})
	return gain / inPlay, loss / inPlay, unexplained / inPlay
}

func keepsEnergyWhenElastic(l lab, c Config, u float64) {
	gain, loss, _ := newMixture(l, Config{Gravity: c.Gravity, Restitution: 1}, u, false).energyRange(4)
	l.under("the change of energy", max(gain, loss), 0.01)
}

func (m *mixture) keepsItsBooks() {
	gain, _, unexplained := m.energyRange(4)
	m.under("the gain of energy", gain, 0.01)
	m.under("the ledger's error", unexplained, 0.05)
}

func (m *mixture) restoresAlike() {
	twin := newLab(m.t, Config{})
	twin.ok(twin.Restore(m.Snapshot()))
	m.run(0.2)
	if twin.run(0.2); twin.Hash() != m.Hash() {
		m.t.Error("the restored world has had another future")
	}
}

func accountsForItsLosses(l lab, c Config, u float64) { newMixture(l, c, u, false).keepsItsBooks() }

func TestElasticMixturesKeepEnergy(t *testing.T) { eachSeed(t, 25, keepsEnergyWhenElastic) }

func TestMixturesGainNoEnergyAndAccountForWhatTheyLose(t *testing.T) {
	eachSeed(t, 25, accountsForItsLosses)
}

func TestElasticMixturesOnPulleysKeepEnergy(t *testing.T) {
	eachSeed(t, 10, func(l lab, c Config, u float64) {
		gain, loss, _ := newMixture(l, Config{Gravity: c.Gravity, Restitution: 1}, u, false).hoist().energyRange(4)
		l.under("the change of energy", max(gain, loss), 0.01)
	})
}

func TestMixturesOnPulleysThatBreakAccountForWhatTheyLose(t *testing.T) {
	eachSeed(t, 10, func(l lab, c Config, u float64) {
		m := newMixture(l, c, u, false).hoist().weaken()
		m.keepsItsBooks()
		m.restoresAlike()
	})
}

// In each of these, something rare happens to a rope, a jam or a heap of links.
func TestAwkwardMixturesKeepTheirBooks(t *testing.T) {
	for _, seed := range []uint64{375, 572, 2208} {
		withSeed(t, seed, keepsEnergyWhenElastic)
	}
	for _, seed := range []uint64{170, 215, 1003, 1177, 1268, 1641, 2128, 2135} {
		withSeed(t, seed, accountsForItsLosses)
	}
}

func TestMixturesKeepMomentum(t *testing.T) {
	eachSeed(t, 25, func(l lab, c Config, u float64) {
		c.Gravity, c.Drag = Vec{}, 0
		m := newMixture(l, c, u, true)
		var scale float64
		for id, b := range l.Balls() {
			b.Velocity = b.Velocity.Add(xy(columns, rows).Scale(cell * u / 2).Sub(b.Pos)) // toward each other
			l.ok(l.SetBall(id, b))
			scale += b.Mass * b.Velocity.Len()
		}
		before := l.Totals().Momentum
		l.run(3, m.keepsRods())
		l.nearVec("momentum", l.Totals().Momentum, before, 1e-5*scale)
	})
}

// Bystanders do change rounding, and the order of impacts at one instant, which a heap in a corner
// soon magnifies. A rule that depended on them would move every ball that is not in free flight.
func TestBystandersChangeNoMixture(t *testing.T) {
	eachSeed(t, 15, func(l lab, c Config, u float64) {
		seed := l.Uint64()
		alone, beside := newMixture(seededLab(l.t, c, seed), c, u, false), newMixture(seededLab(l.t, c, seed), c, u, false)
		if c.Gravity != (Vec{}) {
			below := c.Gravity.Scale(1 / c.Gravity.Len())
			beside.wall(below.Perp().Scale(9e3*u), below.Perp().Scale(2e4*u))
			for i := range 700 {
				beside.ball(Ball{Pos: below.Perp().Scale(1e4 + 9*float64(i)).Sub(below.Scale(float64(2 + 5*(i%2)))).Scale(u), Radius: 2 * u, Mass: 1e3})
			}
		}
		beside.chain(xy(-5000, -5000), true)
		alone.run(0.4)
		beside.run(0.4)
		var gaps []float64
		for id, b := range alone.Balls() {
			gaps = append(gaps, beside.get(id).Pos.Sub(b.Pos).Len()/u)
		}
		slices.Sort(gaps)
		l.under("the median gap between the two runs, in pixels,", gaps[len(gaps)/2], 1e-5)
	})
}

func TestRestoredMixturesRunTheSame(t *testing.T) {
	eachSeed(t, 15, func(l lab, c Config, u float64) {
		m, twin := newMixture(l, c, u, false), newLab(l.t, Config{})
		for range 6 {
			twin.ok(twin.Restore(m.Snapshot()))
			m.run(0.5)
			if twin.run(0.5); twin.Hash() != m.Hash() {
				l.t.Fatalf("at %.1f s the restored world has had another future", m.Time())
			}
		}
	})
}
