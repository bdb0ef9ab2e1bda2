package model

import "github.com/ballpit/ballpit/physics/internal/store"

// Renumber moves each ball i to newIndex[i]. It uses up spare, a second copy of that, and tells swap of
// every exchange. The indices that are not in use must be given the last places.
func (st *State) Renumber(newIndex, spare []int32, swap func(i, j int32)) {
	for k, i := range st.Changed {
		st.Changed[k] = newIndex[i]
	}
	for k := range st.Traits.Free {
		st.Traits.Free[k] = int32(len(newIndex) - 1 - k)
	}
	if len(st.Notes) > 0 {
		store.Extend(&st.Notes, len(st.Balls))
	}
	for i := range int32(len(spare)) { // each swap puts one ball where it belongs
		for j := spare[i]; j != i; j = spare[i] {
			st.Balls[i], st.Balls[j] = st.Balls[j], st.Balls[i]
			st.Nodes[i], st.Nodes[j] = st.Nodes[j], st.Nodes[i]
			st.Traits.Items[i], st.Traits.Items[j] = st.Traits.Items[j], st.Traits.Items[i]
			if len(st.Notes) > 0 {
				st.Notes[i], st.Notes[j] = st.Notes[j], st.Notes[i]
			}
			swap(i, j)
			spare[i], spare[j] = spare[j], j
		}
	}
	st.Awake.Clear()
	for i := range st.EachBall {
		st.Bind(st.Nodes[i].ID, BallKind, i)
		st.Awake.Put(i, !st.Balls[i].Asleep)
		st.Traits.Items[i].Mate = newIndex[st.Traits.Items[i].Mate]
	}
}
