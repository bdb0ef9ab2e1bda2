package stage

import (
	"math"
	"slices"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/plot"
)

// instant is how long before a collision the world is stopped, in seconds: too little to show in
// any number, and enough to outlast the rounding of the time.
const instant = 1e-9

// furthestRework is how many steps later an edit may put the collision on show.
const furthestRework = 60

// A moment is a collision as the engine recorded it. The world is stopped just before it, part of
// the way through a step, for the picture alone. The timeline stays behind, and carrying on takes
// whole steps from there, so looking at a collision does not change the run.
type moment struct {
	physics.Collision
	step         int // the last whole one before it
	index, count int // it is one of so many in its step
	names        [2]string
	sides        [2]side
	sliders      []float64 // their values at the timeline's step, which is where they act
}

// A side is one of the two things that collide.
type side struct {
	radius        float64 // zero for a line or a fixed solid
	pos           physics.Vec
	angle         float64
	mass, inertia float64 // infinite for a line, or what is fixed
	solid         bool    // and free
}

// lever returns the arm that an impulse along the normal has about a side's centre. A ball's is zero.
func (m *moment) lever(i int) float64 {
	if s := &m.sides[i]; s.solid {
		return plot.Clean(m.Point.Sub(s.pos).Cross(m.Normal), s.radius)
	}
	return 0
}

func (m *moment) hasSolid() bool { return m.sides[0].solid || m.sides[1].solid }

func (st *Stage) sideOf(id physics.ID) side {
	ball, _ := st.Scene.World.AsBall(id)
	switch immovable := math.Inf(1); {
	case isScenery(st.Scene.World, id):
		return side{mass: immovable, inertia: immovable}
	case ball.Fixed:
		return side{radius: ball.Radius, pos: ball.Pos, mass: immovable, inertia: immovable}
	}
	return side{ball.Radius, ball.Pos, ball.Angle, ball.Mass, momentOf(&ball), st.isSolid(id)}
}

func (m *moment) involves(id physics.ID) bool { return m != nil && (id == m.A || id == m.B) }

// Lead returns how many whole steps the collision on show is ahead of the timeline.
func (st *Stage) Lead() int {
	if st.moment == nil {
		return 0
	}
	return st.moment.step - st.Timeline.Now
}

// inspect shows the collision with the step and the index of wanted. If that names a pair, it shows
// the pair's next collision instead, or says that there is none.
func (st *Stage) inspect(wanted moment) error {
	t, s := st.Timeline, st.Scene
	if err := st.goTo(t.Now); err != nil {
		return err
	}
	st.measure()
	m := &moment{step: t.Now}
	for _, slider := range s.AppendSliders(nil) {
		m.sliders = append(m.sliders, s.SliderValue(slider))
	}
	for ; m.step <= t.Now+furthestRework; m.step++ {
		t.Stray(m.step)
		start := s.Snapshot()
		if err := s.Step(); err != nil {
			return err
		}
		hits := slices.Clone(s.World.Collisions())
		m.index = wanted.among(hits)
		if m.index >= 0 && m.step >= wanted.step {
			m.Collision, m.count = hits[m.index], len(hits)
			return st.stopAt(m, start, hits)
		}
	}
	err := st.goTo(t.Now)
	if wanted.A != (physics.ID{}) {
		st.missed = &wanted
		st.verdict = "With this change, " + wanted.names[0] + " does not hit " + wanted.names[1] + " here."
	}
	return err
}

// among returns the moment's index, or the nearest at which its pair collides if it has one, or -1.
func (m *moment) among(hits []physics.Collision) int {
	best := -1
	for i := range hits {
		fits := m.A == physics.ID{} || m.involves(hits[i].A) && m.involves(hits[i].B)
		if fits && (best < 0 || i-m.index < m.index-best) {
			best = i
		}
	}
	return best
}

// stopAt puts a moment on show. start is a snapshot of the beginning of its step, which had the hits.
func (st *Stage) stopAt(m *moment, start []byte, hits []physics.Collision) error {
	world := st.Scene.World
	m.names = [2]string{st.NameOf(m.A), st.NameOf(m.B)}
	// Drag and springs act a little differently in a shorter step, which can bring a collision forward.
	for before := instant; ; before *= 4 {
		if err := st.Scene.Restore(start); err != nil {
			return err
		}
		stop := m.Time - before
		if stop <= world.Time() {
			break
		}
		if err := world.Step(stop - world.Time()); err != nil {
			return err
		}
		if done := len(world.Collisions()); done == 0 || done <= m.index && hits[done-1].Time <= stop {
			break
		}
	}
	m.sides = [2]side{st.sideOf(m.A), st.sideOf(m.B)}
	if m.sides[1].radius > 0 && m.B.Index() < m.A.Index() {
		m.swap()
	}
	st.moment = m
	st.Touch()
	return nil
}

// swap tells the same collision from the other ball's side.
func (m *moment) swap() {
	m.A, m.B, m.Normal = m.B, m.A, m.Normal.Scale(-1)
	m.Before[0], m.Before[1] = m.Before[1], m.Before[0]
	m.After[0], m.After[1] = m.After[1], m.After[0]
	m.SpinBefore[0], m.SpinBefore[1] = m.SpinBefore[1], m.SpinBefore[0]
	m.SpinAfter[0], m.SpinAfter[1] = m.SpinAfter[1], m.SpinAfter[0]
	m.names[0], m.names[1] = m.names[1], m.names[0]
	m.sides[0], m.sides[1] = m.sides[1], m.sides[0]
}

// rework follows an edit, with which the collision on show may come out otherwise, later, or not at all.
func (st *Stage) rework(m *moment) {
	if m != nil {
		st.failure = st.inspect(moment{Collision: m.Collision, index: m.index, names: m.names})
	}
}
