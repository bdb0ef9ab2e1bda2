package geom

// A Path is where a ball goes during a stride: t into it, the ball is at Pos + Vel t + Acc t²/2.
// In free flight Acc is gravity, and that is the exact parabola.
type Path struct{ Pos, Vel, Acc Vec }

// At returns the place at time t.
func (p *Path) At(t float64) Vec {
	half := t * 0.5
	return Vec{
		p.Pos.X + float64((p.Vel.X+float64(p.Acc.X*half))*t),
		p.Pos.Y + float64((p.Vel.Y+float64(p.Acc.Y*half))*t),
	}
}

// VelocityAt returns the velocity at time t.
func (p *Path) VelocityAt(t float64) Vec { return p.Vel.Plus(p.Acc, t) }

// Kick changes the velocity at time t. The path then starts from where it would have had to, to
// be in the same place at t, so every ball keeps the same clock.
func (p *Path) Kick(change Vec, t float64) {
	p.Vel, p.Pos = p.Vel.Add(change), p.Pos.Plus(change, -t)
}

// Bend changes the acceleration at time t, and keeps the place and the velocity at t.
func (p *Path) Bend(change Vec, t float64) {
	p.Acc, p.Vel, p.Pos = p.Acc.Add(change), p.Vel.Plus(change, -t), p.Pos.Plus(change, t*t*0.5)
}
