package stage

import "github.com/ballpit/ballpit/physics"

// parts is what a picture needs to know of all that is not a ball. The engine allocates to describe
// a part, so they are read once, and again only after an edit.
type parts struct {
	checked  bool // since the last edit
	revision int
	details  []detail // by ID.Index
	ids      []physics.ID

	sensors    []sensor
	emitters   []marker
	attractors []marker
	pivots     []marker
}

type detail struct {
	isBall   bool
	link     physics.LinkKind
	anchored [2]bool // which ends of a link are points
	length   float64 // of a link
	belt     float64 // of a line
	sensor   int     // its place among the sensors
}

func (st *Stage) updateParts() {
	ps := &st.parts
	if ps.checked || ps.revision == st.Scene.Revision() {
		ps.checked = true
		return
	}
	st.capture()
	*ps = parts{checked: true, revision: st.Scene.Revision(),
		details: ps.details[:0], ids: st.Scene.AppendIDs(ps.ids[:0])}
	size := 0
	for _, id := range ps.ids {
		size = max(size, id.Index()+1)
	}
	ps.details = append(ps.details, make([]detail, size)...)
	for i := range st.now.balls {
		ps.detail(st.now.balls[i].ID).isBall = true
	}
	for _, id := range ps.ids {
		if !ps.detail(id).isBall {
			part, _ := st.Scene.World.Get(id)
			ps.add(id, part)
		}
	}
	for i := range ps.sensors {
		ps.sensors[i].name = st.NameOf(ps.sensors[i].id)
	}
}

// detail has nothing to say of a part that was added to the world behind the scene's back.
func (ps *parts) detail(id physics.ID) *detail {
	for id.Index() >= len(ps.details) {
		ps.details = append(ps.details, detail{})
	}
	return &ps.details[id.Index()]
}

func (ps *parts) add(id physics.ID, part physics.Part) {
	d := ps.detail(id)
	switch part := part.(type) {
	case physics.Line:
		d.belt = part.Belt
	case physics.Link:
		d.link, d.length = part.Kind, *part.Length
		d.anchored = [2]bool{part.From.Ball == physics.ID{}, part.To.Ball == physics.ID{}}
	case physics.Sensor:
		d.sensor, ps.sensors = len(ps.sensors), append(ps.sensors, sensor{Sensor: part, id: id})
	case physics.Emitter:
		radius := max(part.Ball.Radius, part.MaxRadius)
		ps.emitters = append(ps.emitters, marker{id, part.Ball.Pos, part.Ball.Velocity, part.Width/2 + radius, radius})
	case physics.Attractor:
		ps.attractors = append(ps.attractors, marker{id: id, at: part.Pos, size: part.Strength})
	case physics.Body:
		turns := part.Inertia > 0 || part.Spin != 0 || part.Swing != 0
		if turns && part.Velocity == (physics.Vec{}) && part.Sway == (physics.Vec{}) {
			ps.pivots = append(ps.pivots, marker{id: id, at: part.Pivot})
		}
	}
}
