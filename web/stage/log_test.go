package stage

import (
	"encoding/csv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics"
)

// rows returns the CSV's cells, the headings first.
func (s *show) rows() [][]string {
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(s.CSV(false)), "\ufeff"))).ReadAll()
	s.must(err)
	return rows
}

// last returns the last cell under a heading.
func (s *show) last(heading string) string {
	rows := s.rows()
	column := slices.Index(rows[0], heading)
	if column < 0 {
		s.t.Fatalf("no %s among %q", heading, rows[0])
	}
	return rows[len(rows)-1][column]
}

func TestTheCSVKeepsLabelsAsText(t *testing.T) {
	s := load(t, `world gravity=0; ball 100,100 velocity=60,0 label="=1+\"é\",x;=2"; show save`)
	s.run(2)
	if rows := s.rows(); len(rows) != 4 || rows[0][10] != `x of =1+"é",x; =2 (px)` || rows[3][10] != "102" {
		t.Errorf("got %q", rows)
	}
}

func TestTheLogIsBoundedAndSaysSoAndOutlastsScrubbing(t *testing.T) {
	s := load(t, "world gravity=0; ball 0,0 velocity=60,0; show timeline plot=x")
	if s.run(mostRows - 1); len(s.AppendLogNote(nil)) > 0 {
		t.Errorf("too soon: %s", s.AppendLogNote(nil))
	}
	s.run(11)
	before, rows := string(s.CSV(false)), s.rows()
	if len(rows) > mostRows || rows[1][0] != "60" || rows[1][10] != "3600" {
		t.Errorf("%d rows start with %q", len(rows), rows[1])
	}
	for _, step := range []int{0, 3, 9000, mostRows + 10} {
		s.seek(step)
		if string(s.CSV(false)) != before || !strings.Contains(string(s.AppendLogNote(nil)), "before 60 s") {
			t.Errorf("at step %d there are %d rows, and the note %q", step, len(s.rows()), s.AppendLogNote(nil))
		}
	}
}

func TestABallOfADroppedFutureLeavesTheCSVAndTheLegend(t *testing.T) {
	s := load(t, "world gravity=0; ball 100,100; slider key=drag; show save plot=x")
	s.run(10)
	s.Press(1, at(300, 300), 0)
	s.Release(1)
	s.run(10)
	listed := func() [2]bool {
		return [2]bool{strings.Contains(string(s.CSV(false)), "ball 1"), slices.Contains(s.chartWords(), "ball 1")}
	}
	if s.seek(5); listed() != [2]bool{true, true} {
		t.Errorf("while its future stands: %v", listed())
	}
	if s.slide(0, 0.5); listed() != [2]bool{} {
		t.Errorf("once that is dropped: %v", listed())
	}
}

func TestTheCSVEndsWithThePresent(t *testing.T) {
	s := load(t, lesson+"; sensor 1.1,0 1.5,1.6 id=gate")
	s.run(30)
	s.slide(1, -2)
	if got := [...]string{s.last("time (s)"), s.last("vx of A (m/s)"), s.last("count of gate")}; got != [...]string{"0.5", "-2", "1"} {
		t.Errorf("the last row has %q", got)
	}
}

func TestTheLedgerStartsFromTheSlidersAfterARestart(t *testing.T) {
	s := load(t, lesson)
	s.run(10)
	s.slide(1, 2)
	s.Stage = s.Restarted()
	s.run(10)
	if _, flows := s.AppendLedger(nil, nil); !strings.Contains(string(flows), "start\t4.125\nPointer, edits and emitters\t0\n") {
		t.Errorf("%s", flows)
	}
}

func TestAfterAnyMixOfActionsTheLogIsThatOfTheRun(t *testing.T) {
	for seed := range uint64(10) {
		r, s := rand.New(rand.NewPCG(seed, 0)), load(t, lesson+"; emitter 3,1.4 radius=0.1 velocity=0,-1 rate=1 limit=3")
		place := func() physics.Vec {
			if r.IntN(2) == 0 {
				return s.balls()[0].Pos
			}
			return at(0.3+3.4*r.Float64(), 0.3+r.Float64())
		}
		actions := []func(){
			func() { s.run(r.IntN(40)) }, s.toNextCollision, func() { s.slide(r.IntN(2), r.Float64()) },
			func() { s.seek(r.IntN(s.Timeline.End + 1)) }, func() { s.Speed = 1 - s.Speed },
			func() { s.Press(1, place(), 0) }, func() { s.Move(1, place()) }, func() { s.Release(1) },
		}
		for range 50 {
			actions[r.IntN(len(actions))]()
		}
		s.seek(0)
		kept := string(s.CSV(false))
		s.log = log{}
		if s.run(s.Timeline.End); string(s.CSV(false)) != kept {
			t.Errorf("seed %d: measured again, the run gives other rows", seed)
		}
	}
}
