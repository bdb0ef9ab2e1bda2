package events

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// An event is something that the sweep expects: two balls meet or, if the second is the ground, the
// first meets a line or leaves its fat circle.
type Event struct {
	Time float64
	Candidate
	Pair int32 // or none; a ball has one with every line that it may meet
	next int32 // on its page
}

// eventsPerPage is few enough to sort quickly, and enough to be worth fetching together.
const eventsPerPage = 64

// A queue cuts the stride into pages, and puts only the events of the open page in order. Many of
// the others will be stale before their page comes.
type Queue struct {
	Open      heap
	page      int
	pages     []int32 // the last event written on each, or none
	Later     store.Pool[Event]
	perSecond float64 // pages
}

// Start lays out an empty queue for about so many events, with its first page open.
func (d *Queue) Start(time float64, events int64) {
	d.pages, d.Later.Items, d.Later.Free = d.pages[:0], d.Later.Items[:0], d.Later.Free[:0]
	for range 1 + events/eventsPerPage {
		d.pages = append(d.pages, store.None)
	}
	d.page, d.perSecond = 0, float64(len(d.pages))/time
}

func (d *Queue) Push(e Event) {
	page := min(int(e.Time*d.perSecond), len(d.pages)-1)
	if page <= d.page {
		d.Open.Push(e)
		return
	}
	i := d.Later.Add()
	e.next, d.pages[page] = d.pages[page], i
	d.Later.Items[i] = e
}

// TurnPage appends the events of the next page, if there is one.
func (d *Queue) TurnPage(events []Event) (_ []Event, ok bool) {
	if d.page++; d.page == len(d.pages) {
		return events, false
	}
	for i := d.pages[d.page]; i != store.None; i = d.Later.Items[i].next {
		events = append(events, d.Later.Items[i])
		d.Later.Remove(i)
	}
	return events, true
}

// heap is a binary heap of events, the earliest first.
type heap []Event

func (q *heap) Push(e Event) {
	events := append(*q, e)
	i := len(events) - 1
	for ; i > 0 && e.Time < events[(i-1)/2].Time; i = (i - 1) / 2 {
		events[i] = events[(i-1)/2]
	}
	events[i], *q = e, events
}

func (q *heap) Pop() (first Event) {
	events := *q
	n := len(events) - 1
	first, *q = events[0], events[:n]
	last, i := events[n], 0
	for child := 1; child < n; child = 2*i + 1 {
		child += fmath.Bit(events[child+1].Time < events[child].Time)
		if last.Time <= events[child].Time {
			break
		}
		events[i], i = events[child], child
	}
	events[i] = last
	return first
}
