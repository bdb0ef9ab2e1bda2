// Package scene turns scene text into a physics.World and back.
//
// Scene text has one statement per line: a keyword, points, then key=value pairs.
//
//	world gravity=0 restitution=1 walls=box
//	ball 150,225 id=m1 radius=30 velocity=120,0 color=teal
//
// A Scene keeps what the physics has no use for: names, colours, labels and the view.
package scene

import (
	"errors"
	"strconv"

	"github.com/ballpit/ballpit/physics"
)

// TimeStep is the length of one Step, in seconds.
const TimeStep = 1.0 / 60

// Scene is a world with its names and looks. Add and remove shapes through the Scene, not
// through its World, so that the two agree.
type Scene struct {
	World *physics.World
	View  View

	laws     laws
	random   random
	entries  []entry               // by ID.Index
	named    map[string]physics.ID // only the ids that the text states, and the walls
	parts    int                   // counted against MaxParts
	revision int

	displaced  []entry // holds what entry.former points to
	hasOrphans bool    // see forgetOrphans
	edit       edit    // kept for its buffers
}

// View says how a scene is shown. It sets no limit on the physics.
type View struct {
	Size       physics.Vec
	YUp        bool   // the origin is at the bottom left, and the world's y points up
	Unit       string // the name of the unit of length
	Background Color
	Click      bool // a click adds a ball
	Show       Show
	Lab
}

// Look says how a shape is drawn.
type Look struct {
	Color  Color
	Label  string
	Stroke float64 // how wide a line is drawn; 0 if not stated
	Pieces Palette // of the outlines of a free body, where they have colours of their own
}

func newScene() *Scene {
	return &Scene{World: physics.NewWorld(physics.Config{}), named: map[string]physics.ID{}}
}

// Load builds a scene from text. Its error is an *Error.
func Load(text string) (*Scene, error) {
	s := newScene()
	for _, text := range [...]string{worldDefaults, text} {
		e := s.begin(text)
		if err := e.load(); err != nil {
			e.fail(e.start, err.Error())
		}
		if e.err != nil {
			return nil, e.err
		}
	}
	s.edit = edit{}
	return s, nil
}

// Step advances the scene by TimeStep.
func (s *Scene) Step() error {
	if err := s.World.Step(TimeStep); err != nil {
		return err
	}
	for _, id := range s.World.Removed() {
		s.forget(id)
	}
	for _, id := range s.World.Broken() {
		s.forget(id)
	}
	s.forgetOrphans()
	s.forgetDisplaced()
	for _, born := range s.World.Emitted() {
		s.adopt(born)
	}
	return nil
}

// Add runs more statements and returns the ids of the new shapes. After an error nothing
// has changed.
func (s *Scene) Add(text string) ([]string, error) {
	e := s.begin(text)
	for e.next() {
	}
	if e.err != nil {
		return nil, e.err
	}
	ids := make([]string, 0, len(e.shapes))
	err := e.commit(func(id physics.ID) { ids = append(ids, s.Name(id)) })
	return ids, err
}

// Set changes the keys that it names, of one shape or of "world". It moves a shape if it gives
// points: Set("m1", "100,50 velocity=0,0"). After an error nothing has changed.
func (s *Scene) Set(id, keys string) error {
	statement, current := worldStatement, shape{}
	if id != worldID {
		handle, err := s.editable(id)
		if err != nil {
			return err
		}
		current = s.shape(handle, s.Name)
		statement = current.statement
	}
	e := s.begin(keys)
	e.change(statement, current)
	if e.err != nil {
		return e.err
	}
	if err := e.commit(nil); err != nil { // the world knows what is fastened to the shape
		return e.errorAt(e.start, err.Error())
	}
	return nil
}

// Remove takes shapes out of the scene. Each takes its links and joints with it, and a body its lines.
// After an error nothing has changed.
func (s *Scene) Remove(ids ...string) error {
	handles := make([]physics.ID, 0, 8)
	for _, id := range ids {
		handle, err := s.editable(id)
		if err != nil {
			return err
		}
		handles = append(handles, handle)
	}
	return s.RemoveIDs(handles)
}

// RemoveIDs is like Remove, with no names to look up.
func (s *Scene) RemoveIDs(ids []physics.ID) error {
	for _, id := range ids {
		if !s.World.Has(id) || s.isWall(id) {
			return errors.New("one of these shapes has been removed already, or is a wall")
		}
	}
	for _, id := range ids {
		s.remove(id) // it fails only for one that is named twice, or has gone with another
	}
	return nil
}

// Look returns how a shape is drawn.
func (s *Scene) Look(id physics.ID) Look {
	if e := s.entry(id); e != nil {
		return e.look()
	}
	return Look{}
}

// Revision is a number that changes whenever the scene is edited or loses a ball.
func (s *Scene) Revision() int { return s.revision }

func (s *Scene) editable(name string) (physics.ID, error) {
	id, err := s.Find(name)
	if err == nil && s.isWall(id) {
		err = errors.New(name + " is a wall: change it with the world's walls and size")
	}
	return id, err
}

func (s *Scene) remove(id physics.ID) error {
	if err := s.World.Remove(id); err != nil {
		return err
	}
	s.forget(id)
	return nil
}

// Error is a mistake in scene text.
type Error struct {
	Line, Column int // from 1; a column counts characters
	Message      string
}

func (e *Error) Error() string {
	return "line " + strconv.Itoa(e.Line) + ", column " + strconv.Itoa(e.Column) + ": " + e.Message
}
