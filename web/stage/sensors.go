package stage

import (
	"math"
	"strconv"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/display"
)

const mostCounted = 40 // with more sensors than this, only those that stand out show their count

type sensor struct {
	physics.Sensor
	id   physics.ID
	name string
}

// countEntries keeps the sensors' counts up with a step.
func (st *Stage) countEntries() {
	if ps := &st.parts; !ps.checked {
		ps.revision = -1
	} else {
		for _, entry := range st.Scene.World.Entries() {
			if i := ps.detail(entry.Sensor).place; i < len(ps.sensors) {
				ps.sensors[i].Count++
			}
		}
	}
}

func (p *painting) sensors() {
	digits := 1 // of the greatest count
	for i := range p.parts.sensors {
		p.scratch = strconv.AppendInt(p.scratch[:0], int64(p.parts.sensors[i].Count), 10)
		digits = max(digits, len(p.scratch))
	}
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
			p.sensorCount(i, digits, look.Label, middle, half, tint)
		}
	}
}

// sensorCount writes near the top of a sensor, which balls fill last.
func (p *painting) sensorCount(i, digits int, label string, middle, half physics.Vec, on display.Color) {
	s, text := &p.parts.sensors[i], p.scratch[:0]
	if label != "" {
		text = append(append(text, label...), ": "...)
	}
	p.scratch = strconv.AppendInt(text, int64(s.Count), 10)
	height := smallestLabel * p.pixel
	// Bins stand side by side, and their numbers must not run together. Too narrow for that, they
	// take turns on two lines. A digit is about 0.7 as wide as it is high.
	fitting, lowered := 2*half.X/(0.7*float64(digits)+0.4), false
	if label == "" && fitting < smallestCount*p.pixel {
		height, lowered = smallestCount*p.pixel, i%2 == 1 && !s.Round
	} else if label == "" {
		height = min(height, fitting)
	}
	if !s.Round {
		middle.Y += p.up() * max(0, half.Y-height)
	}
	if lowered {
		middle.Y -= p.up() * 1.1 * height
	}
	ink := p.theme.Text
	if on.A > 127 {
		ink = on.Contrast()
	}
	p.list.Write(p.scratch, middle, display.Centred, height, ink)
}
