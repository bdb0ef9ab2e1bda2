// Package events is the queue of what is expected to happen in a stride.
package events

import (
	"github.com/ballpit/ballpit/physics/internal/fmath"
	"github.com/ballpit/ballpit/physics/internal/store"
)

// An Event is something that the sweep expects: two balls meet or, if the second is the ground, the
// first meets a line or leaves its fat circle. If both are the ground, Pair says whose time is up.
type Event struct {
	Time float64
	Candidate
	Pair int32 // or none; a ball has one with every line that it may meet
	next int32 // on its page
}

// eventsPerPage is few enough to sort quickly, and enough to be worth fetching together.
const eventsPerPage = 64

// A Queue cuts the stride into pages, and puts only the events of the open page in order. Many of
// the others will be stale before their page comes.
type Queue struct {
	Open      heap
	page      int
	pages     []int32 // the last event written on each, or none
	later     store.Pool[Event]
	perSecond float64 // pages
}

// Start lays out an empty queue for about so many events, with its first page open.
func (q *Queue) Start(time float64, events int64) {
	q.pages, q.later.Items, q.later.Free = q.pages[:0], q.later.Items[:0], q.later.Free[:0]
	for range 1 + events/eventsPerPage {
		q.pages = append(q.pages, store.None)
	}
	q.page, q.perSecond = 0, float64(len(q.pages))/time
}

// Reserve makes room for so many events.
func (q *Queue) Reserve(events int) { store.Reserve(&q.later.Items, events) }

// Len returns the number of events that are waiting.
func (q *Queue) Len() int { return len(q.Open) + q.later.Len() }

// Push adds an event.
func (q *Queue) Push(e Event) {
	page := min(int(e.Time*q.perSecond), len(q.pages)-1)
	if page <= q.page {
		q.Open.Push(e)
		return
	}
	i := q.later.Add()
	e.next, q.pages[page] = q.pages[page], i
	q.later.Items[i] = e
}

// TurnPage appends the events of the next page, if there is one.
func (q *Queue) TurnPage(events []Event) (_ []Event, ok bool) {
	q.page++
	if q.page == len(q.pages) {
		return events, false
	}
	for i := q.pages[q.page]; i != store.None; i = q.later.Items[i].next {
		events = append(events, q.later.Items[i])
		q.later.Remove(i)
	}
	return events, true
}

// heap is a binary heap of events, the earliest first.
type heap []Event

// Push adds an event.
func (q *heap) Push(e Event) {
	events := append(*q, e)
	i := len(events) - 1
	for ; i > 0 && e.Time < events[(i-1)/2].Time; i = (i - 1) / 2 {
		events[i] = events[(i-1)/2]
	}
	events[i], *q = e, events
}

// Pop takes out the earliest.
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
