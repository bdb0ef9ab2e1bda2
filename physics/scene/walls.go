package scene

import (
	"math"

	"github.com/ballpit/ballpit/physics"
)

var wallChoices = []string{"left", "right", "top", "bottom", "box", "none"}

const (
	sides    = 4
	allSides = 1<<sides - 1
	box      = 1 << sides
)

func setWalls(d *draft, v *value) {
	d.laws.walls = v.choices & allSides
	if v.choices&box != 0 {
		d.laws.walls = allSides
	}
}

func getWalls(d *draft) string {
	if d.laws.walls == allSides {
		return "box"
	}
	return formatSet(wallChoices, d.laws.walls)
}

func (s *Scene) buildWalls() error {
	right, top, bottom := s.View.Size.X, 0.0, s.View.Size.Y
	if s.View.YUp {
		top, bottom = bottom, top
	}
	ends := [sides][]physics.Vec{
		{{Y: top}, {Y: bottom}},
		{{X: right, Y: top}, {X: right, Y: bottom}},
		{{Y: top}, {X: right, Y: top}},
		{{Y: bottom}, {X: right, Y: bottom}},
	}
	for i, points := range ends {
		name := generated + wallChoices[i]
		if old, ok := s.named[name]; ok {
			if err := s.remove(old); err != nil {
				return err
			}
		}
		if s.laws.walls&(1<<i) != 0 {
			id, err := s.World.AddLine(physics.Line{Points: points})
			if err != nil {
				return err
			}
			s.remember(id, &shape{name: name})
		}
	}
	return nil
}

// carryInside has those of some walls that have moved in, from a view of an old size, bring along
// the balls and solids in their way. Only the two that are away from the origin can.
func (s *Scene) carryInside(walls uint32, old physics.Vec) {
	const right, top, bottom = 1 << 1, 1 << 2, 1 << 3
	size, far := s.View.Size, uint32(bottom)
	if s.View.YUp {
		far = top
	}
	alongX, alongY := walls&right != 0 && size.X < old.X, walls&far != 0 && size.Y < old.Y
	if !alongX && !alongY {
		return
	}
	// carried moves a thing that reaches so far from its centre toward those walls, and reports whether it had to.
	carried := func(pos, velocity *physics.Vec, reach physics.Vec) bool {
		start := *pos
		if start.X > old.X || start.Y > old.Y {
			return false
		}
		if alongX && start.Y >= 0 {
			carry(&pos.X, &velocity.X, reach.X, size.X)
			pos.Y += aside(start.X-pos.X, reach.Y, float64(size.Y/2)-start.Y)
		}
		if alongY && start.X >= 0 {
			before := pos.Y
			carry(&pos.Y, &velocity.Y, reach.Y, size.Y)
			pos.X += aside(before-pos.Y, reach.X, float64(size.X/2)-pos.X)
		}
		return *pos != start
	}
	for id, part := range s.World.Parts() {
		isMoved := false
		switch p := part.(type) {
		case physics.Ball:
			isMoved = !p.Fixed && carried(&p.Pos, &p.Velocity, physics.Vec{X: p.Radius, Y: p.Radius})
			part = p
		case physics.Solid:
			isMoved = !p.Fixed && carried(&p.Pos, &p.Velocity, farCorner(&p))
			part = p
		}
		if isMoved {
			_ = s.World.Set(id, part) // refused only if it is already past the engine's limits
		}
	}
}

// farCorner returns how far a solid reaches from its centre along +x and along +y.
func farCorner(s *physics.Solid) (corner physics.Vec) {
	for _, o := range moved(s.Outlines, physics.Vec{}, direction(s.Angle), physics.Vec{}) {
		far := extentOf(o.Points).Max
		corner = physics.Vec{X: max(corner.X, far.X+o.Radius), Y: max(corner.Y, far.Y+o.Radius)}
	}
	return corner
}

// aside returns a small step toward the middle for a thing that has been carried some way. Without it,
// a row that no longer fits could be pressed exactly along its length, and never buckle.
func aside(carried, radius, toMiddle float64) float64 {
	return math.Copysign(min(carried, radius, math.Abs(toMiddle))/16, toMiddle)
}

// carry keeps one coordinate of a thing on the near side of a wall.
func carry(place, speed *float64, radius, wall float64) {
	if limit := wall - min(radius, float64(wall/2)); *place > limit {
		*place, *speed = limit, min(*speed, 0)
	}
}

func (s *Scene) isWall(id physics.ID) bool {
	e := s.entry(id)
	return e != nil && e.isWall()
}
