package dynamics

import "github.com/ballpit/ballpit/physics/internal/geom"

// respond finds the strength with which each active strand of a rig must push its ends apart, and
// how that moves the knots, so that
//
//	along·(b.moved - a.moved) + soft x strength = want
//
// It works alike for impulses and velocities, or forces and accelerations. The answer is exact for
// a tree. Strands that close loops are corrected one by one, in turns with the tree.
func (dy *System) respond(r *rig) {
	loops, rounds := dy.strands[r.firstLoop:r.strands.to], 1
	if len(loops) > 0 {
		if rounds = 2; r.isSmall() {
			rounds = 10
		}
	}
	for i := range loops {
		loops[i].strength = 0
	}
	for range rounds {
		dy.respondTree(r)
		for i := range loops {
			if s := &loops[i]; s.active {
				a, b := &dy.Knots[s.a], &dy.Knots[s.b]
				giveA, giveB := dy.Balls[a.Ball].InvMass, dy.Balls[b.Ball].InvMass
				more := (s.want - s.along.Dot(b.moved.Sub(a.moved)) - float64(s.soft*s.strength)) / (giveA + giveB + s.soft)
				a.moved, b.moved = a.moved.Plus(s.along, -more*giveA), b.moved.Plus(s.along, more*giveB)
				s.strength += more
			}
		}
	}
}

// respondTree solves the tree, with the loops pushing as they do. From the leaves inward, each knot
// is folded into its parent as extra mass along their strand. Then, from the root outward, each
// strand's strength follows from how its parent moves.
func (dy *System) respondTree(r *rig) {
	knots, tree := dy.Knots, dy.strands[r.strands.from:r.firstLoop]
	knots[0] = knot{}
	for i := r.knots.from; i < r.knots.to; i++ {
		k := &knots[i]
		mass := 1 / dy.Balls[k.Ball].InvMass
		k.xx, k.xy, k.yy, k.push = mass, 0, mass, geom.Vec{}
	}
	for i := r.firstLoop; i < r.strands.to; i++ {
		s := &dy.strands[i]
		a, b := &knots[s.a], &knots[s.b]
		a.push, b.push = a.push.Plus(s.along, -s.strength), b.push.Plus(s.along, s.strength)
	}

	for i := len(tree) - 1; i >= 0; i-- {
		s := &tree[i]
		a, b := &knots[s.a], &knots[s.b]
		give := s.soft
		if s.b == 0 { // a fixed point would be infinite mass; this is as much as rounding can bear
			s.reach, give = geom.Vec{}, give+float64(1e-5*dy.Balls[a.Ball].InvMass)
		} else {
			s.reach, b.moved = b.yieldTo(s.along), b.yieldTo(b.push)
		}
		if s.perGive, give = 0, give+s.along.Dot(s.reach); s.active && give > 0 {
			s.perGive = 1 / give
		}
		s.strength = float64((s.want - s.along.Dot(b.moved)) * s.perGive)
		x, y := float64(s.along.X*s.perGive), float64(s.along.Y*s.perGive)
		a.xx, a.xy, a.yy = a.xx+float64(x*s.along.X), a.xy+float64(x*s.along.Y), a.yy+float64(y*s.along.Y)
		a.push = a.push.Plus(s.along, -s.strength)
	}

	root := &knots[r.knots.from]
	root.moved = root.yieldTo(root.push)
	for i := range tree {
		s := &tree[i]
		b := &knots[s.b]
		s.strength += float64(s.along.Dot(knots[s.a].moved) * s.perGive)
		b.moved = b.moved.Plus(s.reach, s.strength)
	}
}

// yieldTo divides a push by the knot's mass matrix.
func (k *knot) yieldTo(push geom.Vec) geom.Vec {
	perDeterminant := 1 / (float64(k.xx*k.yy) - float64(k.xy*k.xy))
	return geom.Vec{X: geom.Vec{X: k.yy, Y: -k.xy}.Dot(push), Y: geom.Vec{X: -k.xy, Y: k.xx}.Dot(push)}.Scale(perDeterminant)
}
