package stage

import (
	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// A model is a world of its own in which a hand drags a ball while the figure is paused, so that
// lines still stop the ball and rods still hold it. It has the ball, the balls that rods and ropes
// tie it to, and the lines and fixed balls, held still. Only places come back from it.
type model struct {
	world *physics.World
	balls []twin // the dragged one first
}

type twin struct{ real, model physics.ID }

const (
	modelDrag   = 4  // per second, so that balls on ropes trail behind
	mostCarries = 90 // steps for one move of the pointer
)

func newModel(world *physics.World, dragged physics.ID) *model {
	m := &model{world: physics.NewWorld(physics.Config{Drag: modelDrag, NoSleep: true})}
	var links []physics.Link
	for _, part := range world.Parts() {
		switch p := part.(type) {
		case physics.Line:
			_, _ = m.world.AddLine(physics.Line{Points: p.Points, Bends: p.Bends, Closed: p.Closed, Width: p.Width,
				Group: p.Group, Ignore: p.Ignore})
		case physics.Ball:
			if p.Fixed {
				_, _ = m.world.AddBall(atRest(p))
			}
		case physics.Link:
			if p.Stiffness == 0 {
				p.Breaks = 0 // no time passes, so nothing parts
				links = append(links, p)
			}
		}
	}
	m.endFor(world, physics.End{Ball: dragged})
	for i := 0; i < len(m.balls); i++ { // which grows
		for k := range links {
			if l := &links[k]; l.From.Ball == m.balls[i].real || l.To.Ball == m.balls[i].real {
				l.From, l.To = m.endFor(world, l.From), m.endFor(world, l.To)
				_, _ = m.world.Add(*l)
				*l = physics.Link{}
			}
		}
	}
	return m
}

func atRest(b physics.Ball) physics.Ball {
	return physics.Ball{Pos: b.Pos, Radius: b.Radius, Mass: b.Mass, Fixed: b.Fixed, Group: b.Group, Ignore: b.Ignore}
}

// endFor returns the model's side of the end of a link, and adds its ball if that is new.
func (m *model) endFor(world *physics.World, end physics.End) physics.End {
	ball, err := world.Ball(end.Ball)
	if err != nil {
		return end
	} else if ball.Fixed {
		return physics.End{Point: ball.Pos}
	}
	id := m.twinOf(end.Ball)
	if id == (physics.ID{}) {
		id, _ = m.world.AddBall(atRest(ball))
		m.balls = append(m.balls, twin{end.Ball, id})
	}
	return physics.End{Ball: id}
}

func (m *model) twinOf(id physics.ID) physics.ID {
	for _, b := range m.balls {
		if b.real == id {
			return b.model
		}
	}
	return physics.ID{}
}

// carry moves a ball with its pointer while no time passes. It keeps its velocity. It passes over
// other balls, and is set down only where it is clear of them.
func (st *Stage) carry(h *hand) {
	world := st.Scene.World
	if st.moment != nil {
		st.failure = st.goTo(st.moment.step)
	}
	if !world.Has(h.ball) {
		return
	}
	if h.model == nil {
		h.model = newModel(world, h.ball)
	}
	m := h.model
	st.settle(h)
	places := make([]physics.Vec, len(m.balls))
	for i, b := range m.balls {
		ball, _ := m.world.Ball(b.model)
		places[i] = ball.Pos
		if !st.isClear(&ball, m) {
			return
		}
	}
	balls := m.balls
	edit := func() {
		for i, b := range balls {
			ball, _ := world.Ball(b.real)
			ball.Pos = places[i]
			_ = world.SetBall(b.real, ball)
		}
		st.Touch()
	}
	edit()
	st.record(edit, 16*len(places), false)
}

// settle drags in the model until the ball stops.
func (st *Stage) settle(h *hand) {
	world, id := h.model.world, h.model.balls[0].model
	for step := range mostCarries {
		ball, _ := world.Ball(id)
		if step > 2 && ball.Velocity.Len() < 1e-4*st.Scene.View.Size.X {
			break
		}
		_ = world.ApplyForce(id, st.forceOn(&ball, h, 1, physics.Vec{}))
		_ = world.Step(scene.TimeStep) // if it fails, the balls stay where they are
	}
}

// isClear reports whether a ball of a model at most touches the free balls that the model leaves out.
func (st *Stage) isClear(ball *physics.Ball, m *model) bool {
	for _, id := range st.around(ball.Pos, ball.Radius) {
		other, err := st.Scene.World.Ball(id)
		if err == nil && canPush(ball, &other) && overlap(&other, ball.Pos, ball.Radius) && m.twinOf(id) == (physics.ID{}) {
			return false
		}
	}
	return true
}
