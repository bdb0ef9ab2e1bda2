package sweep

import (
	"github.com/ballpit/ballpit/physics/internal/broadphase"
	"github.com/ballpit/ballpit/physics/internal/events"
	"github.com/ballpit/ballpit/physics/internal/model"
)

func (sw *Sweep) prefetchEvents(events []events.Event) {
	if len(sw.Balls) <= model.FitsCache {
		return
	}
	list := sw.Found[:0]
	for k := range events {
		list = append(list, events[k].A.Ball, events[k].B.Ball)
	}
	sw.PrefetchBalls(list)
	sw.Found = list[:0]
	for k := range events {
		if e := &events[k]; broadphase.IsStale(&e.Candidate, sw.Balls) == 0 {
			sw.Found = append(sw.Found, e.A.Ball, e.B.Ball)
		}
	}
	sw.near.PrefetchAround(sw.Found)
}
