package scene

import (
	"math"
	"strconv"
	"strings"

	"github.com/ballpit/ballpit/physics"
)

// readSubpaths returns a line for each subpath in a path statement's data, and how many points they have.
func (e *edit) readSubpaths() (subpaths []physics.Line, points int) {
	d := e.argument("d")
	if d == nil {
		e.fail(e.start, "path needs d, as in: "+pathStatement.example)
		return nil, 0
	}
	r := pathReader{data: d.text, pen: pen{room: MaxParts}}
	r.read()
	if r.fault == "" && len(r.lines) == 0 {
		r.fault = "the path data draws nothing"
	}
	if r.fault != "" {
		e.fail(d.at, r.fault)
	}
	for i := range r.lines {
		points += len(r.lines[i].Points)
	}
	e.needRoom(points, d.at)
	return r.lines, points
}

// A pathReader follows SVG path data with a pen.
type pathReader struct {
	pen
	data   string      // what is left of it
	origin physics.Vec // that the present command's points count from
	fault  string
}

func (r *pathReader) read() {
	var command, previous byte
	var control physics.Vec // the last control point of the previous command
	for r.skip(); r.data != "" && r.fault == ""; r.skip() {
		// A command goes on for as long as numbers follow, and a move goes on as a line.
		if strings.IndexByte("mlhvcsqtaz", lower(r.data[0])) >= 0 {
			command, r.data = r.data[0], r.data[1:]
		} else if previous == 'm' {
			command -= 'm' - 'l'
		} else if previous == 'z' {
			r.fail("a command")
		}
		if previous == 0 && lower(command) != 'm' {
			r.fault = "path data must start with M, as in: " + pathExample
			return
		}
		r.origin = r.at
		if command != lower(command) {
			r.origin = physics.Vec{}
		}
		// After a curve of its own kind, a smooth curve mirrors the last control point.
		mirrored := r.at
		kind := lower(command)
		if kind == 's' && (previous == 'c' || previous == 's') || kind == 't' && (previous == 'q' || previous == 't') {
			mirrored = r.at.Add(r.at.Sub(control))
		}
		control, previous = r.follow(kind, mirrored), kind
		if r.room < 0 {
			r.fault = tooManyParts
		}
	}
	r.lift(false)
}

const pathExample = `d="M 0,100 L 700,400"`

// follow reads the numbers of one command and draws it. It returns the last control point.
func (r *pathReader) follow(kind byte, mirrored physics.Vec) (control physics.Vec) {
	switch kind {
	case 'm':
		r.lift(false)
		r.at = r.point()
		r.start = r.at
	case 'z':
		r.lift(true)
	case 'l':
		r.bendTo(r.point(), 0)
	case 'h':
		r.bendTo(physics.Vec{X: r.origin.X + r.number(), Y: r.at.Y}, 0)
	case 'v':
		r.bendTo(physics.Vec{X: r.at.X, Y: r.origin.Y + r.number()}, 0)
	case 'c', 's':
		if kind == 'c' {
			mirrored = r.point()
		}
		control = r.point()
		r.curveTo(mirrored, control, r.point())
	case 'q', 't':
		control = mirrored
		if kind == 'q' {
			control = r.point()
		}
		end := r.point()
		r.curveTo(between(r.at, control, 2./3), between(end, control, 2./3), end)
	case 'a':
		radii := physics.Vec{X: math.Abs(r.number()), Y: math.Abs(r.number())}
		tilt, large, positive := direction(r.number()*math.Pi/180), r.flag(), r.flag()
		r.ellipseTo(r.point(), radii, tilt, large, positive)
	}
	return control
}

func (r *pathReader) skip() {
	for r.data != "" && (r.data[0] == ' ' || r.data[0] == ',') {
		r.data = r.data[1:]
	}
}

func (r *pathReader) fail(wanted string) {
	if r.fault == "" {
		r.fault = "the path data needs " + wanted + pick(r.data == "", " at its end", " at "+quote(r.data))
	}
}

func (r *pathReader) point() physics.Vec {
	return r.origin.Add(physics.Vec{X: r.number(), Y: r.number()})
}

// number reads as far as a number can go: "1.5.5-2" is three of them.
func (r *pathReader) number() float64 {
	r.skip()
	end := 0
	take := func(characters string, most int) bool {
		start := end
		for end < len(r.data) && end-start < most && strings.IndexByte(characters, r.data[end]) >= 0 {
			end++
		}
		return end > start
	}
	const digits = "0123456789"
	take("+-", 1)
	take(digits, MaxText)
	take(".", 1)
	take(digits, MaxText)
	hasExponent := take("eE", 1)
	if hasExponent {
		take("+-", 1)
		take(digits, MaxText)
	}
	x, err := strconv.ParseFloat(r.data[:end], 64)
	if err != nil || math.Abs(x) > MaxNumber {
		r.fail(pick(err != nil, "a number", "a number no larger than 1e12"))
		return 0
	}
	r.data = r.data[end:]
	return x
}

// flag reads one digit, which needs nothing between it and the next number.
func (r *pathReader) flag() bool {
	r.skip()
	if r.data == "" || r.data[0] != '0' && r.data[0] != '1' {
		r.fail("an arc's flag, 0 or 1,")
		return false
	}
	on := r.data[0] == '1'
	r.data = r.data[1:]
	return on
}
