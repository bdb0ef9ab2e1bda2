// Package timeline lets a scene go back in time.
//
// Physics cannot be run backward once a bounce has lost energy. But the same calls give the same
// bits, so a timeline keeps a snapshot now and then, and every edit since. To reach an earlier
// step it restores the snapshot before that step, and runs forward again.
package timeline

import (
	"slices"

	"github.com/ballpit/ballpit/physics/scene"
)

const (
	// Budget is the most bytes of snapshots that are kept, unless a single one is larger.
	// The oldest make room.
	Budget = 48 << 20

	editBudget = 4 << 20
	editSize   = 128 // about what one takes beside its own text

	// Snapshots are this many steps apart, and one more for each bytesPerStep of their size.
	// A large world so trades slower seeking for a longer past.
	leastSpacing = 30
	bytesPerStep = 64 << 10
)

// A Timeline is the history of one scene. All its times are counts of steps.
type Timeline struct {
	Now, End int  // End is the furthest that this history has been run
	Dense    bool // take snapshots. Without any, going back starts from the scene's text.
	Astray   bool // the scene has been moved off the record. The next Rewind puts it back.

	scene *scene.Scene
	text  string
	marks []mark
	edits []edit
	done  int  // how many of the edits the present state has had
	ahead int  // the same, for a scene that is astray
	busy  bool // redoing edits, which must not be recorded again

	markBytes, editBytes int
}

// A mark is a state that can be gone back to: that at a step, after so many of the edits were done.
type mark struct {
	step, done int
	snapshot   []byte // nil stands for the scene's text
}

type edit struct {
	due  int // in half steps: 2n is after step n, and 2n-1 is as it begins
	size int
	redo func()
}

// New starts the history of a scene that has just been loaded from text.
func New(s *scene.Scene, text string) *Timeline {
	return &Timeline{scene: s, text: text, marks: []mark{{}}}
}

// Start returns the earliest step that can still be reached.
func (t *Timeline) Start() int {
	if len(t.marks) == 0 {
		return t.Now
	}
	return t.marks[0].step
}

// Replaying reports whether an edit that is being made is one from the record.
func (t *Timeline) Replaying() bool { return t.busy }

// Record notes an edit that has just been made, and drops the future that there was. redo makes
// it again, and holds on to size bytes. An early edit belongs to the coming step, so going back to
// the present will undo it.
func (t *Timeline) Record(redo func(), size int, early bool) {
	t.End = t.Now
	for last := len(t.marks) - 1; last >= 0 && t.marks[last].step > t.Now; last-- {
		t.dropMark(last)
	}
	t.dropEdits(t.done, len(t.edits))
	if len(t.marks) == 0 {
		return
	}
	e := edit{2 * t.Now, size + editSize, redo}
	if early {
		e.due++
	}
	t.edits, t.done, t.editBytes = append(t.edits, e), t.done+1, t.editBytes+e.size
	t.trim()
}

// Restart forgets all history, and calls the scene's present state the given step.
func (t *Timeline) Restart(step int) {
	*t = Timeline{Now: step, End: step, Dense: t.Dense, scene: t.scene}
}

// Step advances the scene, with the edits that were made the last time it came this way.
// It calls stepped before those that followed the step.
func (t *Timeline) Step(stepped func()) error {
	t.redoUntil(2*t.Now + 1)
	if err := t.scene.Step(); err != nil {
		return err
	}
	t.Now++
	t.End = max(t.End, t.Now)
	if t.Dense && t.markIsDue() {
		t.mark()
	}
	stepped()
	t.redoUntil(2 * t.Now)
	return nil
}

// Rewind goes to the latest state, at or before the given step, that takes no steps to reach.
// That may be the present. It reports whether the scene has changed.
func (t *Timeline) Rewind(step int) (changed bool, err error) {
	t.Keep()
	i := len(t.marks) - 1
	for i > 0 && t.marks[i].step > step {
		i--
	}
	m := &t.marks[i]
	if !t.Astray && m.step <= t.Now && t.Now <= step {
		return false, nil
	}
	if m.snapshot == nil {
		first, _ := scene.Load(t.text) // it has loaded before
		m.snapshot = first.Snapshot()
		t.markBytes += cap(m.snapshot)
	}
	if err := t.scene.Restore(m.snapshot); err != nil {
		return false, err
	}
	t.Now, t.done, t.Astray = m.step, m.done, false
	t.redoUntil(2 * t.Now)
	return true, nil
}

// Stray lets the caller step the scene off the record, until the next Rewind. It makes the edits
// that the record has before the scene leaves the given step, which is the present or a later one.
func (t *Timeline) Stray(step int) {
	if !t.Astray {
		t.Keep()
		t.Astray, t.ahead = true, t.done
	}
	t.ahead = t.redo(t.ahead, 2*step+1)
}

// Keep makes sure that the present can be gone back to.
func (t *Timeline) Keep() {
	if len(t.marks) == 0 {
		t.mark()
	}
}

func (t *Timeline) redoUntil(due int) { t.done = t.redo(t.done, due) }

// redo makes the edits from an index on that are due by a half step, and returns the next index.
func (t *Timeline) redo(from, due int) int {
	t.busy = true
	for ; from < len(t.edits) && t.edits[from].due <= due; from++ {
		t.edits[from].redo()
	}
	t.busy = false
	return from
}

func (t *Timeline) markIsDue() bool {
	if len(t.marks) == 0 {
		return true
	}
	last := &t.marks[len(t.marks)-1]
	return t.Now-last.step >= leastSpacing+len(last.snapshot)/bytesPerStep
}

func (t *Timeline) mark() {
	snapshot := t.scene.Snapshot()
	t.marks, t.markBytes = append(t.marks, mark{t.Now, t.done, snapshot}), t.markBytes+cap(snapshot)
	t.trim()
}

// trim forgets the oldest part of the past until the rest is within the budgets.
func (t *Timeline) trim() {
	for len(t.marks) > 1 && (t.markBytes > Budget || t.editBytes > editBudget) {
		t.dropMark(0)
		gone := t.marks[0].done
		t.dropEdits(0, gone)
		t.done -= gone
		for i := range t.marks {
			t.marks[i].done -= gone
		}
	}
	if t.editBytes > editBudget {
		t.Restart(t.Now)
	}
}

func (t *Timeline) dropMark(i int) {
	t.markBytes -= cap(t.marks[i].snapshot)
	t.marks = slices.Delete(t.marks, i, i+1)
}

func (t *Timeline) dropEdits(from, to int) {
	for _, e := range t.edits[from:to] {
		t.editBytes -= e.size
	}
	t.edits = slices.Delete(t.edits, from, to)
}
