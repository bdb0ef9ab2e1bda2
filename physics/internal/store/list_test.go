package store

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestListsAgreeWithSlices(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	var links Links
	var lists [4]List
	var want [4][]int32
	for member := int32(1); member < 2000; member++ {
		a := r.IntN(4)
		switch b := r.IntN(40); {
		case b < 4 && b != a:
			links.Join(&lists[a], &lists[b])
			want[a], want[b] = append(want[a], want[b]...), nil
		case b < 20 && len(want[a]) > 0:
			k := r.IntN(len(want[a]))
			links.Remove(&lists[a], want[a][k])
			want[a] = slices.Delete(want[a], k, k+1)
		default:
			links.Push(&lists[a], member)
			want[a] = append(want[a], member)
		}
		for k, list := range lists {
			links.Verify(list)
			if got := links.AppendTo(nil, list); !slices.Equal(got, want[k]) {
				t.Fatalf("list %d is %v, want %v", k, got, want[k])
			}
		}
	}
}
