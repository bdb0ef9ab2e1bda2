package physics_test

import (
	"encoding/binary"
	"maps"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/ballpit/ballpit/physics"
	"github.com/ballpit/ballpit/physics/internal/memory"
)

// contraption returns a world with every kind of part.
func contraption(t testing.TB) lab {
	l := stirred(t)
	c := l.Config()
	c.Ledger, c.View = true, &Rect{Max: xy(400, 300)}
	l.ok(l.SetConfig(c))
	bob := l.chain(physics.Rope, xy(200, 130), xy(14, 0), 4)[3]
	l.add(Link{Kind: physics.Spring, From: on(bob), To: at(xy(300, 140)), Stiffness: 30, Damping: 0.5})
	l.line(Line{Points: []Vec{xy(20, 150), xy(90, 150)}, Bends: []float64{-1}, Body: l.add(Body{Pivot: xy(55, 150), Inertia: 9000})})
	l.line(Line{Points: []Vec{xy(310, 160), xy(380, 160)}, Belt: -40})
	l.add(Emitter{Ball: Ball{Pos: xy(200, 10), Radius: 4, Velocity: xy(0, 50)}, Rate: 5, Spread: 1})
	l.add(Sensor{Area: Rect{Min: xy(190, 290), Max: xy(205, 300)}, Remove: true})
	l.add(physics.Attractor{Pos: xy(200, -100), Strength: 1e6})
	return l
}

func TestRestoredWorldRunsTheSame(t *testing.T) {
	l := contraption(t)
	l.run(2)
	snapshot := l.Snapshot()
	future := func(l lab) uint64 {
		l.run(1)
		l.ok(l.ApplyImpulse(l.ball(Ball{Pos: xy(50, 20), Radius: 9}), xy(200, 0)))
		l.ok(l.Remove(l.AppendPoses(nil)[7].ID))
		l.run(2)
		return l.Hash()
	}
	want := future(l)
	for _, into := range []lab{l, newLab(t, Config{})} {
		if into.ok(into.Restore(snapshot)); future(into) != want {
			t.Error("the restored world has another future")
		}
	}
}

func FuzzRestore(f *testing.F) {
	l := newLab(f, Config{Gravity: down})
	l.chain(physics.Rod, Vec{}, xy(10, 0), 2)
	good := l.Snapshot()
	for _, at := range []uint{0, 9, 700, uint(len(good) - 1)} {
		f.Add(at, byte(1), uint(0))
		f.Add(uint(0), byte(0), at+1)
	}
	f.Fuzz(func(t *testing.T, at uint, flip byte, cut uint) {
		bad := append([]byte(nil), good...)
		bad[at%uint(len(bad))] ^= flip
		bad = bad[:uint(len(bad))-cut%uint(len(bad)+1)]
		l := stirred(t)
		before, damaged := l.Hash(), string(bad) != string(good)
		if err := l.Restore(bad); (err != nil) != damaged || damaged && l.Hash() != before {
			t.Errorf("damaged: %v, error: %v, changed: %v", damaged, err, l.Hash() != before)
		}
	})
}

// forge changes some bytes of a snapshot, and mends its checksum.
func forge(good []byte, edits []byte) []byte {
	bad := append([]byte(nil), good[:len(good)-8]...)
	for ; len(edits) >= 5; edits = edits[5:] {
		at := int(binary.LittleEndian.Uint32(edits) % uint32(len(bad)))
		if edits[4]%2 == 0 { // a whole small number, as an index is
			binary.LittleEndian.PutUint32(bad[min(at&^3, len(bad)-4):], uint32(edits[4]/2%16)-1)
		} else {
			bad[at] ^= 1 << (edits[4] / 2 % 8)
		}
	}
	return binary.LittleEndian.AppendUint64(bad, memory.Checksum(0, bad))
}

// A forged snapshot must be refused, or give a world that can be read, edited, stepped and saved.
func FuzzForgedSnapshot(f *testing.F) {
	_, l := staged(f, "world walls=box size=200,120 friction=0.3 rolling=0.01 restitution=0.2 ledger; ball 10,110 repeat=3,2 every=20,-20 radius=10;"+
		"ball 100,50 id=b repeat=3 every=12,0 radius=4; rod from=90,50 to=b1; rope from=b1 to=b3 chain; ball 60,20 radius=4 fixed;"+
		"body 160,100 id=p inertia=900 stop=0.2; line 130,100 190,100 190,80 body=p; ball 170,90 radius=6; line 20,20 40,20 spin=1;"+
		"emitter 110,10 radius=3 rate=1; sensor 100,100 120,120 remove; attractor 0,0 strength=10")
	l.addMachinery(xy(300, 0))
	l.run(5)
	good := l.Snapshot()
	for seed := range seedsFor(2000) * 4 {
		edits := make([]byte, 5)
		rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8)}).Read(edits)
		f.Add(edits)
	}
	f.Fuzz(func(t *testing.T, edits []byte) {
		l := newLab(t, Config{})
		if l.Restore(forge(good, edits)) != nil {
			return
		}
		l.run(2 * dt)
		l.Raycast(Vec{}, xy(200, 120))
		l.Totals()
		l.ball(Ball{Pos: xy(30, 85), Radius: 8})
		l.run(2 * dt)
		for id := range maps.Collect(l.Parts()) {
			if l.Has(id) {
				l.ok(l.Remove(id))
			}
		}
		l.run(dt)
	})
}

func TestLedgerAccountsForImpactsExactly(t *testing.T) {
	l := newLab(t, Config{Restitution: 0.9, Friction: 0.2, Drag: 0.05, Ledger: true})
	l.box(400, 400)
	l.cross(xy(200, 280), 60, 2)
	l.lattice(60, 20, 20, func() Ball { return Ball{Radius: 5, Velocity: heading(l.between(0, 7)).Scale(300)} })
	start := l.energy()
	l.run(10)
	book := l.Ledger()
	l.near("error", book.Error, 0, 1e-12*start)
	l.near("the energy brought in", book.Outside, start, 1e-12*start)
	l.under("nothing, against the least loss or work", 0, min(book.Impacts, book.Friction, book.Drag, book.Lines))
}

func TestLedgerPutsLossesWhereTheyBelong(t *testing.T) {
	l := newLab(t, Config{Gravity: down, Friction: 0.2, Ledger: true})
	l.wall(xy(-50, 10), xy(5000, 10))
	ball := l.ball(Ball{Radius: 10, Velocity: xy(300, 0)})
	l.run(3)
	l.near("friction, as a sliding disc starts to roll", l.Ledger().Friction, 45000.0/3, 100)
	before := l.get(ball).Pos.X
	l.run(1, func() { l.ok(l.ApplyForce(ball, xy(15, 0))) })
	l.near("the work of a force", l.Ledger().Outside-45000, 15*(l.get(ball).Pos.X-before-200*dt), 1)
}

func TestLedgerBalancesInAContraption(t *testing.T) {
	l := contraption(t)
	l.run(20)
	book := l.Ledger()
	l.under("error", math.Abs(book.Error), 0.005*book.Impacts)
}
