package stage

import (
	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/scene"
)

// parts is what a picture needs to know of all that is not a ball or a solid. The engine allocates to describe
// a part, so they are read once, and again only after an edit.
type parts struct {
	checked  bool // since the last edit
	revision int
	details  []detail // by ID.Index
	ids      []physics.ID

	sensors    []sensor
	joints     []joint
	ties       []tie
	emitters   []marker
	attractors []marker
	pivots     []marker
}

type detail struct {
	posed     bool // it is a ball or a solid
	mounted   bool // and has a joint, or a link off its centre
	link      physics.LinkKind
	anchored  [2]bool // which ends of a link are on a point, a body or a fixed solid
	offCentre bool    // a link has an end that turns with what it is on
	length    float64 // of a link
	belt      float64 // of a line
	place     int     // among the sensors, or the joints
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
	for i := range st.now.poses {
		ps.detail(st.now.poses[i].ID).posed = true
	}
	for _, id := range ps.ids {
		if !ps.detail(id).posed {
			part, _ := st.Scene.World.Get(id)
			st.addPart(id, part)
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

func (st *Stage) addPart(id physics.ID, part physics.Part) {
	ps := &st.parts
	d := ps.detail(id)
	switch part := part.(type) {
	case physics.Line:
		d.belt = part.Belt
	case physics.Link:
		d.link, d.length = part.Kind, *part.Length
		for i, end := range [2]physics.End{part.From, part.To} {
			d.anchored[i] = isScenery(st.Scene.World, end.Ball)
			if !d.anchored[i] && end.Offset != (physics.Vec{}) {
				d.offCentre, ps.detail(end.Ball).mounted = true, true
			}
		}
		if part.Stiffness == 0 {
			ps.ties = append(ps.ties, tie{id, [2]physics.ID{part.From.Ball, part.To.Ball}})
		}
	case physics.Joint:
		d.place, ps.joints = len(ps.joints), append(ps.joints, st.describeJoint(&part))
		ps.ties = append(ps.ties, tie{id, [2]physics.ID{part.From, part.To}})
		ps.detail(part.From).mounted = true
		if part.To != (physics.ID{}) {
			ps.detail(part.To).mounted = true
		}
	case physics.Sensor:
		d.place, ps.sensors = len(ps.sensors), append(ps.sensors, sensor{Sensor: part, id: id})
	case physics.Emitter:
		radius := max(part.Ball.Radius, part.MaxRadius)
		if part.Outlines != nil {
			radius *= scene.ReachOf(part.Outlines) / part.Ball.Radius
		}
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
