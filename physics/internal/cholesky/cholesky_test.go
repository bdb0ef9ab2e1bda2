package cholesky

import (
	"math/rand/v2"
	"testing"

	"github.com/ballpit/ballpit/physics/internal/geom"
)

// Multiplies a random x by A the plain way, and asks for it back.
func TestSolveUndoesTheProduct(t *testing.T) {
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		n := 2 + r.Int32N(40)
		var edges []Edge
		for range r.IntN(3 * int(n)) { // some come twice, and some nodes have none
			a := r.Int32N(n)
			edges = append(edges, Edge{a, (a + 1 + r.Int32N(n-1)) % n})
		}
		var m Matrix
		if !m.Analyse(int(n), edges, 1e9) {
			t.Fatal("a small matrix was refused")
		}
		m.Clear()
		x, b := make([]geom.Vec, n), make([]geom.Vec, n)
		for i := range n {
			mass := 0.01 + 10*r.Float64()
			x[i] = geom.Vec{X: r.NormFloat64(), Y: r.NormFloat64()}
			b[i] = x[i].Scale(mass)
			m.SetMass(i, mass)
		}
		for _, e := range edges {
			u, along, across := geom.Rotation(7*r.Float64()), 1e4*r.Float64(), r.Float64()
			m.Couple(e, m.Block(e), u, along, across)
			d := x[e.A].Sub(x[e.B])
			force := u.Scale(along*u.Dot(d)).Plus(u.Perp(), across*u.Perp().Dot(d))
			b[e.A], b[e.B] = b[e.A].Add(force), b[e.B].Sub(force)
		}
		m.Factor()
		m.Solve(b)
		for i := range x {
			if !(b[i].Sub(x[i]).Len() < 1e-8) {
				t.Fatalf("seed %d: node %d is %v, want %v", seed, i, b[i], x[i])
			}
		}
	}
}

func TestATreeFillsNothingIn(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	var edges []Edge
	for i := range int32(999) {
		edges = append(edges, Edge{r.Int32N(i + 1), i + 1})
	}
	var m Matrix
	if !m.Analyse(1000, edges, 1e9) || m.Work() != len(edges) {
		t.Errorf("a tree of %d edges takes %d products", len(edges), m.Work())
	}
}
