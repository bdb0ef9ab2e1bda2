package contact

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
