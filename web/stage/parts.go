package stage

import (
	"math"
	"strconv"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/display"
)

const (
	pinRadius   = 3.5 // CSS pixels: of a pivot, or the fixed end of a link
	mostCounted = 40  // with more sensors than this, only those that stand out show their count
)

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

type sensor struct {
	physics.Sensor
	id physics.ID
}

// A marker is a part that is drawn at a point.
type marker struct {
	id      physics.ID
	at, aim physics.Vec // aim is an emitter's direction
	size    float64     // half the width of an emitter's mouth, or an attractor's strength
	depth   float64     // the radius of an emitter's balls
}

func (st *Stage) updateParts() {
	ps := &st.parts
	if ps.checked || ps.revision == st.Scene.Revision() {
		ps.checked = true
		return
	}
	st.capture()
	*ps = parts{checked: true, revision: st.Scene.Revision(), details: ps.details[:0], ids: st.Scene.AppendIDs(ps.ids[:0])}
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
		d.sensor, ps.sensors = len(ps.sensors), append(ps.sensors, sensor{part, id})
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

// countEntries keeps the sensors' counts up with a step.
func (st *Stage) countEntries() {
	if ps := &st.parts; !ps.checked {
		ps.revision = -1
	} else {
		for _, entry := range st.Scene.World.Entries() {
			if i := ps.detail(entry.Sensor).sensor; i < len(ps.sensors) {
				ps.sensors[i].Count++
			}
		}
	}
}

func (p *painting) sensors() {
	for i := range p.parts.sensors {
		s := &p.parts.sensors[i]
		look := p.Scene.Look(s.id)
		if look.Color.Stated && look.Color.A == 0 {
			continue
		}
		tint := stated(look.Color, p.theme.Line)
		if !s.Remove || !look.Color.Stated { // one that removes balls is a hole, and hides what is behind it
			tint = tint.Faded(0.16)
		}
		middle, half := display.Lerp(s.Area.Min, s.Area.Max, 0.5), s.Area.Max.Sub(s.Area.Min).Scale(0.5)
		switch {
		case !s.Round:
			p.list.Box(s.Area, tint)
		case math.Abs(half.X-half.Y) < p.pixel:
			p.list.Disc(middle, half.X, tint)
		default:
			p.list.Ellipse(middle, half, hairline*p.pixel, stated(look.Color, p.theme.Line))
		}
		if len(p.parts.sensors) <= mostCounted || look.Label != "" || look.Color.Stated {
			p.sensorCount(s, look.Label, middle, half, tint)
		}
	}
}

// sensorCount writes near the top of a sensor, which balls fill last.
func (p *painting) sensorCount(s *sensor, label string, middle, half physics.Vec, on display.Color) {
	text := p.scratch[:0]
	if label != "" {
		text = append(append(text, label...), ": "...)
	}
	p.scratch = strconv.AppendInt(text, int64(s.Count), 10)
	height := smallestLabel * p.pixel
	if label == "" { // bins stand side by side, and their numbers must not run together
		height = max(8*p.pixel, min(height, 3*half.X/float64(len(p.scratch))))
	}
	if !s.Round {
		middle.Y += p.up() * max(0, half.Y-height)
	}
	ink := p.theme.Text
	if on.A > 127 {
		ink = on.Contrast()
	}
	p.list.Write(p.scratch, middle, display.Centred, height, ink)
}

func (p *painting) markers() {
	for _, m := range p.parts.emitters {
		// A spout: three sides of a box, open the way that the balls leave.
		ahead := physics.Vec{Y: -p.up()}
		if speed := m.aim.Len(); speed > 0 {
			ahead = m.aim.Scale(1 / speed)
		}
		side, back := ahead.Perp().Scale(m.size+3*p.pixel), ahead.Scale(-m.depth-3*p.pixel)
		left, right, width := m.at.Add(side), m.at.Sub(side), 3*p.pixel
		p.list.Capsule(left, left.Add(back), width, p.theme.Line)
		p.list.Capsule(left.Add(back), right.Add(back), width, p.theme.Line)
		p.list.Capsule(right, right.Add(back), width, p.theme.Line)
	}
	for _, m := range p.parts.attractors {
		color := stated(p.Scene.Look(m.id).Color, p.theme.Impact)
		p.list.Disc(m.at, 14*p.pixel, color.Faded(0.15))
		p.list.Disc(m.at, 9*p.pixel, color.Faded(0.3))
		if m.size > 0 { // one that repels is hollow
			p.list.Disc(m.at, 4.5*p.pixel, color)
		}
	}
	for _, m := range p.parts.pivots {
		p.pin(m.at, stated(p.Scene.Look(m.id).Color, p.theme.Line))
	}
}

func (p *painting) pin(at physics.Vec, color display.Color) {
	p.list.Disc(at, (pinRadius+1)*p.pixel, color)
	p.list.Disc(at, pinRadius/2*p.pixel, color.Contrast())
}
