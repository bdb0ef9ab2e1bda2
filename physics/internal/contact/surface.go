package contact

import "github.com/ballpit/ballpit/physics/internal/model"

// Between returns the restitution and friction of a pair.
func (gr *Graph) Between(p *Pair) (restitution, friction float64) {
	if gr.Nodes[p.Ball[0]].Plain && gr.Nodes[p.Ball[1]].Plain {
		return gr.Laws.Restitution, gr.Laws.Friction
	}
	a, b := &gr.Traits.Items[p.Ball[0]].Surface, &gr.Traits.Items[p.Ball[1]].Surface
	if p.IsLine() {
		b = &gr.LineOf(p).Surface
	}
	return a.Restitution.Against(b.Restitution, gr.Laws.Restitution), a.Friction.Against(b.Friction, gr.Laws.Friction)
}

// Resurface gives a ball a surface, and brings its pairs up to date.
func (gr *Graph) Resurface(i int32, s model.Surface) {
	t := &gr.Traits.Items[i]
	if t.Group != s.Group || t.Ignore != s.Ignore {
		gr.UnpairAll(i)
		gr.LookAgain(i)
	}
	t.Surface = s
	gr.RefileAll(i)
}
