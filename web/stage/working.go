package stage

import (
	"math"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/web/plot"
)

var subscripts = [...]string{"₁", "₂"}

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
		table = append(table, "v"+subscripts[i]+", of "+name...)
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
	table = st.format(table, "Energy of travel ($E)\t#\t#\n", clean(energy[0], energy[0], energy[1])...)
	if m.hasSolid() {
		table = st.appendSpins(table, speed, energy[0])
	}
	return table
}

// appendSpins takes a speed and an energy, beside which rounding error is left out.
func (st *Stage) appendSpins(table []byte, speed, travel float64) []byte {
	m := st.moment
	var before, after float64
	for i, s := range m.sides {
		if !math.IsInf(s.inertia, 0) {
			from, to := m.SpinBefore[i], m.SpinAfter[i]
			table = append(table, "ω"+subscripts[i]+", of "+m.names[i]...)
			table = st.format(table, " ($S)\t#\t#\n", clean(speed/s.radius+math.Abs(from), from, to)...)
			before, after = before+s.inertia*from*from/2, after+s.inertia*to*to/2
		}
	}
	return st.format(table, "Energy of spin ($E)\t#\t#\n", clean(travel+before, before, after)...)
}

func (st *Stage) appendImpulse(text []byte) []byte {
	m := st.moment
	text = plot.AppendNumber(append(text, m.names[0]+" hits "+m.names[1]+" at t = "...), m.Time, 7)
	text = st.format(text, " s\nNormal: n = (#, #)\n", clean(1, m.Normal.X, m.Normal.Y)...)

	// Each solid adds a term to the approach, and one to how fast a unit impulse parts the two.
	approach, formula, numbers := "(v₁ − v₂) · n", "1/m₁ + 1/m₂", st.format(nil, "1/# + 1/#", m.sides[0].mass, m.sides[1].mass)
	give := 1/m.sides[0].mass + 1/m.sides[1].mass
	for i, s := range m.sides {
		if k, lever := subscripts[i], m.lever(i); s.solid {
			text = st.format(text, "Lever arm: d"+k+" = r"+k+" × n = # $L, with I"+k+" = # $I\n", lever, s.inertia)
			approach, formula = approach+[...]string{" + ω₁d₁", " − ω₂d₂"}[i], formula+" + d"+k+"²/I"+k
			numbers, give = st.format(numbers, " + #²/#", math.Abs(lever), s.inertia), give+lever*lever/s.inertia
		}
	}
	text = st.format(text, "Approach: u = "+approach+" = # $V\n", m.Approach)
	if m.Restitution == 0 {
		text = append(text, "They do not bounce, so e = 0\n"...)
	}
	if math.Abs(m.Mass*give-1) < 1e-4 {
		return st.format(text, "Impulse: j = (1 + e) u / ("+formula+")\n  = (1 + #) × # / ("+string(numbers)+") = # $P",
			m.Restitution, m.Approach, m.Impulse)
	}
	return st.format(text, "Links or a pivot take part: the effective mass is m = #\n"+
		"Impulse: j = (1 + e) u m\n  = (1 + #) × # × # = # $P", m.Mass, m.Restitution, m.Approach, m.Mass, m.Impulse)
}
