package scene

import (
	"slices"
	"strings"

	"github.com/ballpit/ballpit/physics"
)

// entry is what a Scene knows about the latest shape with a given index. It outlives the shape,
// so that the last step's collisions can still be named.
type entry struct {
	record
	*naming // shared by all that have none, as most of a large scene does

	former *entry // had this index until the last step or since; that step's events may still name it
}

type naming struct {
	name, label string // empty for an unnamed shape
	stroke      float64
	pieces      Palette
}

var nameless naming

func (e *entry) look() Look { return Look{e.color, e.label, e.stroke, e.pieces} }

func (e *entry) isWall() bool { return strings.HasPrefix(e.name, generated) }

// share is what the entry takes of MaxParts. Walls take none, so that any scene has room for them.
func (e *entry) share() int {
	if e.isWall() {
		return 0
	}
	return int(e.parts)
}

func (e *entry) setNaming(n naming) {
	e.naming = &nameless
	if n != nameless {
		e.naming = new(n)
	}
}

// record is the part of an entry that holds no pointer.
type record struct {
	id    physics.ID
	parts int32 // 0 once the shape is gone
	uses  int32 // how many shapes have had this index
	color Color
	holds bool  // a link, a joint or a line has named it, and would go with it
	form  uint8 // of a solid: an index of forms
	added bool  // by an edit, not by a step
}

func (s *Scene) entry(id physics.ID) *entry {
	if id.Index() >= len(s.entries) {
		return nil
	}
	for e := &s.entries[id.Index()]; e != nil; e = e.former {
		if e.id == id && e.uses > 0 {
			return e
		}
	}
	return nil
}

// grow makes room for more balls, and for the few other parts that may come with them.
func (s *Scene) grow(balls int) {
	s.World.Grow(balls)
	s.entries = slices.Grow(s.entries, balls+balls/64)
}

// remember records a new or changed shape.
func (s *Scene) remember(id physics.ID, sh *shape) {
	for id.Index() >= len(s.entries) {
		s.entries = append(s.entries, entry{naming: &nameless})
	}
	e := &s.entries[id.Index()]
	s.release(e)
	s.revision++
	if e.id != id {
		if e.former == nil || !e.added { // or else it has come and gone since the last step
			s.displace(e)
		}
		e.uses, e.holds, e.added = e.uses+1, false, true
	}
	e.id, e.color, e.parts = id, sh.look.Color, int32(sh.size())
	e.form = uint8(max(0, slices.Index(forms[:], sh.statement)))
	e.setNaming(naming{sh.name, sh.look.Label, sh.look.Stroke, sh.look.Pieces})
	s.parts += e.share()
	if sh.name != "" {
		s.named[sh.name] = id
	}
}

// displace keeps a copy of an entry whose index is being given to another shape.
func (s *Scene) displace(e *entry) {
	if e.uses > 0 {
		s.displaced = append(s.displaced, *e)
		e.former = &s.displaced[len(s.displaced)-1]
	}
}

// forget notes that a shape has gone.
func (s *Scene) forget(id physics.ID) {
	s.revision++
	if e := s.entry(id); e != nil {
		s.hasOrphans = s.hasOrphans || e.holds
		s.release(e)
	}
}

// release frees an entry's name and its share of MaxParts.
func (s *Scene) release(e *entry) {
	if e.name != "" && s.named[e.name] == e.id { // an orphan's may have passed to another
		delete(s.named, e.name)
	}
	s.parts -= e.share()
	e.parts = 0
}

// forgetOrphans releases the links and lines that the world has removed with their balls and bodies,
// and returns the parts that this frees. It walks the whole scene, so Remove leaves it to whatever
// next needs the room, or is about to walk the scene anyway.
func (s *Scene) forgetOrphans() (freed int) {
	before := s.parts
	for i := 0; s.hasOrphans && i < len(s.entries); i++ {
		if e := &s.entries[i]; e.parts > 0 && !s.World.Has(e.id) {
			s.release(e)
		}
	}
	s.hasOrphans = false
	return before - s.parts
}

// forgetDisplaced lets go of the former entries of the step before.
func (s *Scene) forgetDisplaced() {
	for i := range s.displaced {
		s.entries[s.displaced[i].id.Index()].former = nil
	}
	s.displaced = s.displaced[:0]
}

// adopt records a ball or a solid that an emitter has added.
func (s *Scene) adopt(born physics.Emission) {
	sh := shape{look: s.Look(born.Emitter)}
	if outlines := s.World.Outlines(born.Ball); outlines != nil {
		sh.statement, sh.details = formOf(outlines), &details{solid: physics.Solid{Outlines: outlines}}
		if isBox(outlines) {
			sh.statement = boxStatement
		}
	}
	s.remember(born.Ball, &sh)
	s.entry(born.Ball).added = false
	if s.parts > MaxParts {
		s.World.Remove(born.Ball)
	}
	if !s.World.Has(born.Ball) {
		s.forget(born.Ball)
	}
}

// AppendIDs appends the ID of every part, in no particular order. Unlike World.Parts it describes
// none of them, which suits a picture that needs the few parts that are not balls.
func (s *Scene) AppendIDs(ids []physics.ID) []physics.ID {
	for i := range s.entries {
		if id := s.entries[i].id; s.World.Has(id) {
			ids = append(ids, id)
		}
	}
	return ids
}
