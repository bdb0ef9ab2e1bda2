// Package cholesky solves A x = b, where A is the masses of some points in the plane plus the
// stiffness of what joins them.
//
// A is sparse, symmetric and positive definite, in blocks of two by two. Cholesky's method writes it
// as L Lᵀ with L triangular, and then x follows from one pass forward and one back. Unlike visiting
// the joints one by one, that is exact however long a chain is and however unlike its masses.
package cholesky

import (
	"math"

	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/geom"
)

// A block is two rows.
type block struct{ x, y geom.Vec }

// A diagonal is a node's own block. Once factored, it is L's, with xx and yy as their reciprocals.
type diagonal struct{ xx, xy, yy, mass float64 }

// forward divides by L.
func (d *diagonal) forward(v geom.Vec) geom.Vec {
	x := float64(v.X * d.xx)
	return geom.Vec{X: x, Y: float64((v.Y - float64(d.xy*x)) * d.yy)}
}

// back divides by Lᵀ.
func (d *diagonal) back(v geom.Vec) geom.Vec {
	y := float64(v.Y * d.yy)
	return geom.Vec{X: float64((v.X - float64(d.xy*y)) * d.xx), Y: y}
}

// Matrix is A while it is being filled, and L after Factor.
type Matrix struct {
	pattern
	place    []int32 // of each node among the columns
	diagonal []diagonal
	blocks   []block
}

// Clear takes away every coupling. Each node's mass must then be set.
func (m *Matrix) Clear() { clear(m.blocks) }

// SetMass starts a node's block.
func (m *Matrix) SetMass(node int32, mass float64) {
	d := &m.diagonal[node]
	d.xx, d.xy, d.yy, d.mass = mass, 0, mass, mass
}

// Couple adds a stiffness along a direction, and another across it, between the ends of an edge that
// has the given block. If B is negative, it is between A and something fixed.
func (m *Matrix) Couple(e Edge, block int32, direction geom.Vec, along, across float64) {
	v := direction.Scale(along - across)
	xx, xy, yy := float64(v.X*direction.X)+across, float64(v.X*direction.Y), float64(v.Y*direction.Y)+across
	a := &m.diagonal[e.A]
	a.xx, a.xy, a.yy = a.xx+xx, a.xy+xy, a.yy+yy
	if e.B >= 0 {
		b, c := &m.diagonal[e.B], &m.blocks[block]
		b.xx, b.xy, b.yy = b.xx+xx, b.xy+xy, b.yy+yy
		c.x.X, c.x.Y, c.y.X, c.y.Y = c.x.X-xx, c.x.Y-xy, c.y.X-xy, c.y.Y-yy
	}
}

// Cross adds a bᵀ to the block between the ends of an edge, where a is a vector at A and b one at B.
func (m *Matrix) Cross(e Edge, block int32, a, b geom.Vec) {
	if m.place[e.A] > m.place[e.B] { // a block's rows are those of the later node
		a, b = b, a
	}
	c := &m.blocks[block]
	c.x, c.y = c.x.Plus(a, b.X), c.y.Plus(a, b.Y)
}

// Factor turns A into L.
func (m *Matrix) Factor() {
	blocks, targets := m.blocks, m.targets
	for _, c := range m.columns {
		// A pivot is never less than the node's own mass, but for rounding.
		d := &m.diagonal[c.node]
		d.xx = 1 / math.Sqrt(fmath.Max(d.xx, d.mass))
		d.xy = float64(d.xy * d.xx)
		d.yy = 1 / math.Sqrt(fmath.Max(d.yy-float64(d.xy*d.xy), d.mass))
		for p := c.from; p < c.to; p++ {
			b, own := &blocks[p], &m.diagonal[m.rows[p]]
			b.x, b.y = d.forward(b.x), d.forward(b.y)
			own.xx, own.xy, own.yy = own.xx-b.x.Dot(b.x), own.xy-b.x.Dot(b.y), own.yy-b.y.Dot(b.y)
			x, y := b.x, b.y
			for k, target := range targets[:p-c.from] { // each loses this block times the transpose of an earlier one
				t, a := &blocks[target], &blocks[int(c.from)+k]
				t.x.X, t.x.Y, t.y.X, t.y.Y = t.x.X-x.Dot(a.x), t.x.Y-x.Dot(a.y), t.y.X-y.Dot(a.x), t.y.Y-y.Dot(a.y)
			}
			targets = targets[p-c.from:]
		}
	}
}

// Solve replaces b, which has a vector for each node, with x.
func (m *Matrix) Solve(b []geom.Vec) {
	blocks, rows := m.blocks, m.rows
	for _, c := range m.columns {
		y := m.diagonal[c.node].forward(b[c.node])
		b[c.node] = y
		for p := c.from; p < c.to; p++ {
			v := &b[rows[p]]
			v.X, v.Y = v.X-blocks[p].x.Dot(y), v.Y-blocks[p].y.Dot(y)
		}
	}
	for k := len(m.columns) - 1; k >= 0; k-- {
		c := &m.columns[k]
		y := b[c.node]
		for p := c.from; p < c.to; p++ {
			v := b[rows[p]]
			y = y.Plus(blocks[p].x, -v.X).Plus(blocks[p].y, -v.Y)
		}
		b[c.node] = m.diagonal[c.node].back(y)
	}
}
