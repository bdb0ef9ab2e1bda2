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
	list := sw.found[:0]
	for k := range events {
		list = append(list, events[k].A.Ball, events[k].B.Ball)
	}
	sw.PrefetchBalls(list)
	sw.found = list[:0]
	for k := range events {
		if e := &events[k]; broadphase.IsStale(&e.Candidate, sw.Balls) == 0 {
			sw.found = append(sw.found, e.A.Ball, e.B.Ball)
		}
	}
	sw.near.PrefetchAround(sw.found)
}
