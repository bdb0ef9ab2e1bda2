package stage

import (
	"slices"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// A model is a world of its own in which a hand drags a ball or a solid while the figure is paused, so that
// lines still stop it and rods and joints still hold it. It has that one's assembly, and the lines, fixed balls and
// other solids, held still. Only places and angles come back from it.
type model struct {
	assembly
	world *physics.World
	twins []physics.ID // in the model, by the Index of the real part
}

const (
	modelDrag    = 4  // per second, so that balls on ropes trail behind
	modelDamping = 20 // per second, so that nothing spins on
	mostCarries  = 90 // steps for one move of the pointer
)

func (st *Stage) newModel(dragged physics.ID) *model {
	m := &model{assembly: st.assemblyOf(dragged), world: physics.NewWorld(physics.Config{Drag: modelDrag, Damping: modelDamping, NoSleep: true})}
	m.twins = make([]physics.ID, len(st.parts.details))
	for id, part := range st.Scene.World.Parts() {
		if still := m.atRest(part, slices.Contains(m.members, id)); still != nil && id.Index() < len(m.twins) {
			m.twins[id.Index()], _ = m.world.Add(still)
		}
	}
	for _, id := range m.ties {
		part, _ := st.Scene.World.Get(id)
		_, _ = m.world.Add(m.slack(part))
	}
	return m
}

func (m *model) twinOf(id physics.ID) physics.ID {
	if id == (physics.ID{}) {
		return id
	}
	return m.twins[id.Index()]
}

// atRest returns a shape or a body as the model has it, or nil if that leaves it out.
func (m *model) atRest(part physics.Part, isMember bool) physics.Part {
	switch p := part.(type) {
	case physics.Line:
		return physics.Line{Points: p.Points, Bends: p.Bends, Closed: p.Closed, Width: p.Width, Body: m.twinOf(p.Body),
			Group: p.Group, Ignore: p.Ignore}
	case physics.Body:
		return physics.Body{Pivot: p.Pivot, Angle: p.Angle}
	case physics.Solid:
		return physics.Solid{Outlines: p.Outlines, Pos: p.Pos, Angle: p.Angle, Mass: p.Mass, Fixed: !isMember, Group: p.Group, Ignore: p.Ignore}
	case physics.Ball:
		if isMember || p.Fixed {
			return physics.Ball{Pos: p.Pos, Angle: p.Angle, Radius: p.Radius, Mass: p.Mass, Inertia: p.Inertia, Fixed: p.Fixed,
				Group: p.Group, Ignore: p.Ignore}
		}
	}
	return nil
}

// slack returns a tie as the model has it. No time passes, so nothing parts, and no motor or spring acts.
func (m *model) slack(part physics.Part) physics.Part {
	if j, ok := part.(physics.Joint); ok {
		return physics.Joint{Kind: j.Kind, From: m.twinOf(j.From), To: m.twinOf(j.To), At: j.At, Along: j.Along,
			Position: j.Position, Min: j.Min, Max: j.Max}
	}
	l, _ := part.(physics.Link)
	l.From.Ball, l.To.Ball, l.Breaks = m.twinOf(l.From.Ball), m.twinOf(l.To.Ball), 0
	return l
}

// carry moves a ball or a solid with its pointer while no time passes. It keeps its velocity. It passes over
// balls, and is set down only where it is clear of them.
func (st *Stage) carry(h *hand) {
	world := st.Scene.World
	if st.moment != nil {
		st.failure = st.goTo(st.moment.step)
	}
	if !world.Has(h.ball) {
		return
	}
	if h.model == nil {
		h.model = st.newModel(h.ball)
	}
	m := h.model
	st.settle(*h)
	poses := make([]physics.Pose, len(m.members))
	for i, id := range m.members {
		twin, _ := m.world.AsBall(m.twinOf(id))
		poses[i] = physics.Pose{ID: id, Pos: twin.Pos, Angle: twin.Angle}
		if !st.isClear(m, m.twinOf(id)) {
			return
		}
	}
	edit := func() {
		for _, pose := range poses {
			place(world, pose)
		}
		st.Touch()
	}
	edit()
	st.record(edit, 40*len(poses), false)
}

func place(world *physics.World, pose physics.Pose) {
	switch part, _ := world.Get(pose.ID); p := part.(type) {
	case physics.Ball:
		p.Pos, p.Angle = pose.Pos, pose.Angle
		_ = world.Set(pose.ID, p)
	case physics.Solid:
		p.Pos, p.Angle = pose.Pos, pose.Angle
		_ = world.Set(pose.ID, p)
	}
}

// settle drags in the model until the grip stops. A solid with no ties is pushed at its centre, so that it
// keeps its angle.
func (st *Stage) settle(h hand) {
	world, id := h.model.world, h.model.twinOf(h.ball)
	for step := range mostCarries {
		ball, _ := world.AsBall(id)
		grip := h.gripOn(ball)
		if step > 2 && grip.Velocity.Len() < 1e-4*st.Scene.View.Size.X {
			break
		}
		if len(h.model.ties) == 0 {
			st.pullOn(world, id, &hand{at: h.at, grip: grip.Pos.Sub(ball.Pos)}, 1)()
		} else {
			st.pullOn(world, id, &h, 1)()
		}
		_ = world.Step(scene.TimeStep) // if it fails, things stay where they are
	}
}

// isClear reports whether a part of a model at most touches the free balls that the model leaves out.
func (st *Stage) isClear(m *model, twin physics.ID) bool {
	ball, _ := m.world.AsBall(twin)
	for _, id := range st.around(ball.Pos, ball.Radius) {
		other, err := st.Scene.World.Ball(id)
		if err == nil && canPush(&ball, &other) && overlap(m.world, twin, other.Pos, other.Radius) && !slices.Contains(m.members, id) {
			return false
		}
	}
	return true
}
