package model

// A large world does not fit in the processor's cache, and its impacts come in order of time, not
// of place. Each would wait for memory several times over, which takes longer than all its
// arithmetic. But memory serves dozens of reads at once as quickly as one. So the sweep reads what
// it is about to need in one go, and throws it away. None of this changes a result.

// FitsCache is how many balls are as quick without.
const FitsCache = 12_000

// PrefetchBalls reads the paths of some balls.
func (st *State) PrefetchBalls(list []int32) {
	if balls, sum := st.Balls, uint32(0); len(balls) > FitsCache {
		for _, i := range list {
			sum += balls[i].Version
		}
		st.Fetched = int32(sum)
	}
}
