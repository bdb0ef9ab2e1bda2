package stage

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/plot"
)

// AppendWorking appends the collision on show, if any: a table of before and after, as lines with
// tabs between the cells, and the lines that work out the impulse. Or it says why there is none.
func (st *Stage) AppendWorking(table, working []byte) (_, _ []byte) {
	if st.moment == nil {
		return table, append(working, st.verdict...)
	}
	return st.appendChanges(table), st.appendImpulse(working)
}

func (st *Stage) appendChanges(table []byte) []byte {
	m := st.moment
	var momentum [2]physics.Vec // before and after, as is the next
	var energy [2]float64
	speed, mass := m.Before[0].Len()+m.Before[1].Len(), 0.0
	table = st.format(table, "Quantity\tBefore\tAfter\n")
	for i, name := range m.names {
		table = append(table, [...]string{"v₁, of ", "v₂, of "}[i]+name...)
		table = st.format(table, " ($V)\t(#, #)\t(#, #)\n",
			clean(speed, m.Before[i].X, m.Before[i].Y, m.After[i].X, m.After[i].Y)...)
		for when, v := range [2]physics.Vec{m.Before[i], m.After[i]} {
			if own := m.sides[i].mass; !math.IsInf(own, 0) {
				momentum[when] = momentum[when].Add(v.Scale(own))
				energy[when] += own * v.Dot(v) / 2
				mass = max(mass, own)
			}
		}
	}
	table = st.format(table, "Momentum ($P)\t(#, #)\t(#, #)\n",
		clean(mass*speed, momentum[0].X, momentum[0].Y, momentum[1].X, momentum[1].Y)...)
	return st.format(table, "Energy of travel ($E)\t#\t#\n", clean(energy[0], energy[0], energy[1])...)
}

func (st *Stage) appendImpulse(text []byte) []byte {
	m := st.moment
	text = plot.AppendNumber(append(text, m.names[0]+" hits "+m.names[1]+" at t = "...), m.Time, 7)
	text = st.format(text, " s\nNormal: n = (#, #)\n", clean(1, m.Normal.X, m.Normal.Y)...)
	text = st.format(text, "Approach: u = (v₁ − v₂) · n = # $V\n", m.Approach)
	if m.Restitution == 0 {
		text = append(text, "They do not bounce, so e = 0\n"...)
	}
	if m1, m2 := m.sides[0].mass, m.sides[1].mass; math.Abs(m.Mass/m1+m.Mass/m2-1) < 1e-4 {
		return st.format(text, "Impulse: j = (1 + e) u / (1/m₁ + 1/m₂)\n  = (1 + #) × # / (1/# + 1/#) = # $P",
			m.Restitution, m.Approach, m1, m2, m.Impulse)
	}
	return st.format(text, "Links or a pivot take part: the effective mass is m = #\n"+
		"Impulse: j = (1 + e) u m\n  = (1 + #) × # × # = # $P", m.Mass, m.Restitution, m.Approach, m.Mass, m.Impulse)
}
