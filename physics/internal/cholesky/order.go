package cholesky

import "github.com/ballpit/ballpit/physics/internal/store"

// An Edge joins two nodes.
type Edge struct{ A, B int32 }

// A pattern says which blocks of a factor are not zero, and how they are worked out.
type pattern struct {
	columns []column
	rows    []int32 // the node of each block off the diagonal
	targets []int32 // for each two blocks of a column in turn, the block that their product updates
}

// A column is a node, in the order of elimination, and the span of its blocks.
type column struct{ node, from, to int32 }

// Analyse lays out a matrix for n nodes that are coupled by some edges. It gives up, and reports
// false, if a factoring would take over mostWork products of blocks.
//
// Eliminating a node couples all of its neighbours to each other. So the next to go is always one
// with the fewest: a tree is taken from its leaves in linear time, and a mesh fills in little.
func (m *Matrix) Analyse(n int, edges []Edge, mostWork int) bool {
	m.columns, m.rows, m.targets = m.columns[:0], m.rows[:0], m.targets[:0]
	g := newGraph(n, edges)
	for work := 0; len(m.columns) < n; {
		node, neighbours := g.fewest()
		work += len(neighbours) * (len(neighbours) - 1) / 2
		if work > mostWork {
			return false
		}
		m.columns = append(m.columns, column{node, int32(len(m.rows)), int32(len(m.rows) + len(neighbours))})
		m.rows = append(m.rows, neighbours...)
		g.eliminate(node)
	}

	m.place = make([]int32, n)
	for k, c := range m.columns {
		m.place[c.node] = int32(k)
	}
	for _, c := range m.columns {
		rows := m.rows[c.from:c.to]
		for p := 1; p < len(rows); p++ { // in the order of elimination
			for q := p; q > 0 && m.place[rows[q]] < m.place[rows[q-1]]; q-- {
				rows[q], rows[q-1] = rows[q-1], rows[q]
			}
		}
	}
	for _, c := range m.columns {
		for p := c.from; p < c.to; p++ {
			for q := c.from; q < p; q++ {
				m.targets = append(m.targets, m.Block(Edge{m.rows[p], m.rows[q]}))
			}
		}
	}
	m.diagonal, m.blocks = make([]diagonal, n), make([]block, len(m.rows))
	return true
}

// Block returns the number of the block that couples the ends of an edge.
func (m *Matrix) Block(e Edge) int32 {
	if m.place[e.A] > m.place[e.B] {
		e.A, e.B = e.B, e.A
	}
	k := m.columns[m.place[e.A]].from
	for m.rows[k] != e.B {
		k++
	}
	return k
}

// Work returns the number of products of blocks in a factoring.
func (m *Matrix) Work() int { return len(m.rows) + len(m.targets) }

// A graph is the nodes that are left, filed by their number of neighbours.
type graph struct {
	neighbours [][]int32 // with some that have gone
	degree     []int32   // or None once it has gone
	byDegree   []store.List
	links      store.Links // of node + 1
	least      int32
	seen       []int32
	stamp      int32
}

func newGraph(n int, edges []Edge) *graph {
	g := &graph{neighbours: make([][]int32, n), degree: make([]int32, n), byDegree: make([]store.List, n), seen: make([]int32, n)}
	for _, e := range edges {
		g.neighbours[e.A], g.neighbours[e.B] = append(g.neighbours[e.A], e.B), append(g.neighbours[e.B], e.A)
	}
	for i := range int32(n) {
		g.degree[i] = int32(len(g.visit(i)))
		g.links.Push(&g.byDegree[g.degree[i]], i+1)
	}
	return g
}

// visit returns the neighbours that a node still has, each once, and stamps them as seen.
func (g *graph) visit(node int32) []int32 {
	g.stamp++
	kept := g.neighbours[node][:0]
	for _, i := range g.neighbours[node] {
		if g.degree[i] != store.None && g.seen[i] != g.stamp {
			kept, g.seen[i] = append(kept, i), g.stamp
		}
	}
	g.neighbours[node] = kept
	return kept
}

func (g *graph) fewest() (node int32, neighbours []int32) {
	for g.byDegree[g.least].Len == 0 {
		g.least++
	}
	node = g.byDegree[g.least].First - 1
	return node, g.visit(node)
}

func (g *graph) eliminate(node int32) {
	g.links.Remove(&g.byDegree[g.degree[node]], node+1)
	g.degree[node] = store.None
	clique := g.neighbours[node]
	for _, i := range clique {
		g.links.Remove(&g.byDegree[g.degree[i]], i+1)
		g.degree[i]--
		if len(clique) > 1 {
			g.visit(i)
			for _, j := range clique {
				if j != i && g.seen[j] != g.stamp {
					g.neighbours[i] = append(g.neighbours[i], j)
					g.degree[i]++
				}
			}
		}
		g.links.Push(&g.byDegree[g.degree[i]], i+1)
		g.least = min(g.least, g.degree[i])
	}
}
