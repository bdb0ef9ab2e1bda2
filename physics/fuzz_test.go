package physics_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

// A script reads calls and their arguments from bytes.
type script struct {
	lab
	bytes []byte
	ids   []ID
}

func (s *script) byte() (b byte) {
	if len(s.bytes) > 0 {
		b, s.bytes = s.bytes[0], s.bytes[1:]
	}
	return b
}

// number is mostly an ordinary one, up to about most.
func (s *script) number(most float64) float64 {
	odd := []float64{-1, math.NaN(), math.Inf(1), 1e-4 * most, 30 * most}
	if b := int(s.byte()); b < 32 {
		return 0
	} else if b < 256-len(odd) {
		return most * float64(b-31) / 220
	} else {
		return odd[255-b]
	}
}

func (s *script) place() Vec { return xy(s.number(200), s.number(200)) }
func (s *script) way() Vec   { return xy(s.number(400)-s.number(400), s.number(400)-s.number(400)) }
func (s *script) flag() bool { return s.byte()%4 == 0 }

// maybe is mostly zero.
func (s *script) maybe(most float64) float64 {
	if s.flag() {
		return s.number(most)
	}
	return 0
}

// id may be stale, or of any kind.
func (s *script) id() ID { return s.ids[int(s.byte())%len(s.ids)] }

func (s *script) someBall() Ball {
	return Ball{Pos: s.place(), Velocity: s.way(), Radius: s.number(25), Mass: s.maybe(50), Spin: s.maybe(20), Fixed: s.byte()%16 == 0,
		Group: physics.Groups(s.byte() % 3), Ignore: physics.Groups(s.byte() % 8 / 6)}
}

func (s *script) someSolid() Solid {
	b, outlines := s.someBall(), []Outline{physics.Box(s.number(60), s.number(40), s.maybe(10))}
	if s.flag() {
		outlines = append(outlines, Outline{Radius: s.maybe(5)})
		for range s.byte() % 6 {
			outlines[1].Points = append(outlines[1].Points, xy(s.number(40), s.number(40)))
		}
	}
	return Solid{Outlines: outlines, Pos: b.Pos, Velocity: b.Velocity, Angle: s.number(7), Spin: b.Spin, Mass: b.Mass, Fixed: b.Fixed, Group: b.Group, Ignore: b.Ignore}
}

func (s *script) part() physics.Part {
	switch s.byte() % 16 {
	case 0:
		return Line{Points: []Vec{s.place(), s.place(), s.place()}, Bends: []float64{s.maybe(3)}, Closed: s.flag(),
			Width: s.maybe(20), Spin: s.maybe(5), Belt: s.maybe(100), Ignore: physics.Groups(s.byte() % 8 / 6)}
	case 1:
		return Line{Points: []Vec{s.place(), s.place()}, Body: s.id()}
	case 2:
		return Body{Pivot: s.place(), Spin: s.maybe(5), Inertia: s.maybe(1e5), Stop: s.maybe(1), Swing: s.maybe(1), Period: s.number(3)}
	case 3, 4:
		l := Link{Kind: physics.LinkKind(s.byte() % 3), From: on(s.id()), To: physics.End{Ball: s.id(), Point: s.place()}, Stiffness: s.maybe(1000)}
		if s.flag() {
			l.Length = new(s.number(100))
		}
		if s.flag() {
			l.From.Offset = xy(s.number(20), s.number(20))
		}
		if l.Breaks = s.maybe(2e4); l.Kind == physics.Rope && s.byte()%2 == 0 {
			l.Pulleys = []Vec{s.place(), s.place()}[s.byte()%2:]
		}
		return l
	case 5:
		e := Emitter{Ball: s.someBall(), Rate: s.number(30), Limit: 10}
		if s.flag() {
			e.Outlines, e.MaxRadius = s.someSolid().Outlines, s.maybe(30)
		}
		return e
	case 6:
		p := s.place()
		return Sensor{Area: Rect{Min: p, Max: p.Add(s.place())}, Round: s.flag(), Remove: s.flag(), Regroup: physics.Groups(s.byte() % 3)}
	case 7:
		return physics.Attractor{Pos: s.place(), Strength: s.maybe(1e6)}
	case 8, 9:
		return s.someSolid()
	case 10, 11:
		j := Joint{Kind: physics.JointKind(s.byte() % 3), From: s.id(), To: s.id(), At: s.place(), Along: s.way(), Position: s.maybe(1),
			Motor: s.maybe(10), Force: s.maybe(1e5), Stiffness: s.maybe(1e4), Damping: s.maybe(100), Breaks: s.maybe(2e4)}
		if s.flag() {
			j.Min, j.Max = new(-s.number(2)), new(s.number(2))
		}
		return j
	}
	return s.someBall()
}

func (s *script) call() (err error) {
	switch s.byte() % 16 {
	case 0:
		return s.Remove(s.id())
	case 1:
		return s.Set(s.id(), s.part())
	case 2:
		return s.ApplyImpulseAt(s.id(), s.way(), s.place())
	case 3:
		if s.flag() {
			return s.Tow(s.id(), s.place(), s.way(), s.way().Scale(s.number(100)))
		}
		return s.ApplyForceAt(s.id(), s.way(), s.place())
	case 4:
		return s.Steer(s.id(), s.place(), s.number(6), s.number(1))
	case 5:
		return s.SetConfig(Config{Gravity: s.way(), Restitution: s.number(1), Friction: s.maybe(1), Rolling: s.maybe(0.2), Ledger: s.flag()})
	case 6:
		s.InRect(Rect{Min: s.place(), Max: s.place()})
		s.Raycast(s.place(), s.place())
		s.ok(s.Restore(s.Snapshot()))
	case 7:
		return s.Step(s.number(0.1))
	case 8, 9:
		s.run(float64(s.byte()%60) * dt)
	default:
		id, err := s.Add(s.part())
		s.ids = append(s.ids, id)
		return err
	}
	return nil
}

// FuzzCalls makes any calls in any order. None may panic, hang or leave a number that is not
// finite, and one that fails must change nothing.
func FuzzCalls(f *testing.F) {
	for seed := range seedsFor(60) {
		bytes := make([]byte, 1000)
		rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8)}).Read(bytes)
		f.Add(bytes)
	}
	f.Fuzz(func(t *testing.T, bytes []byte) {
		s := script{newLab(t, Config{Gravity: down, Restitution: 0.5}), bytes[:min(len(bytes), 2000)], []ID{{}}}
		s.ids = append(s.ids, s.box(200, 200))
		for len(s.bytes) > 0 {
			if before, err := s.Hash(), s.call(); err != nil && s.Hash() != before {
				t.Fatalf("a call failed with %q, and changed the world", err)
			}
			s.isFinite()
			s.under("the greatest speed", s.fastest(), 1e9)
		}
	})
}
