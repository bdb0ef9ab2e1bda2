package scene

import (
	"slices"
	"strconv"

	"github.com/ballpit/ballpit/physics"
)

// copyKeys say how many shapes a statement makes, and where. edit.makeShapes reads them.
var copyKeys = []Key{
	{Name: "repeat", Kind: WholeOrPair, Default: "1", limits: copies,
		Help: "Copies in a row, or columns,rows of a grid"},
	{Name: "every", Kind: Pair, Default: "0,0", Help: "The step from one copy to the next"},
	{Name: "grid", Kind: Choice, Default: "square", Choices: []string{"square", "staggered", "triangle"},
		Help: "Staggered shifts every other row by half a step; in a triangle each row has one more"},
	{Name: "turn", Kind: Angle, Default: "0", Help: "How much further each copy is turned than the last"},
	{Name: "rotate", Kind: Angle, Default: "0", Help: "Turns all the copies together"},
	{Name: "about", Kind: Pair, Help: "The centre for turn and rotate; the first point if left out"},
}

const gridKeys = 3 // the first of copyKeys, which turn nothing

// A placement takes what a statement says to where one of its copies goes.
type placement struct {
	offset, about physics.Vec
	way           physics.Vec // where +x is turned to; zero if it is not
	angle         float64     // of way
}

func (p *placement) place(point physics.Vec) physics.Vec {
	point = point.Add(p.offset)
	if p.way == (physics.Vec{}) {
		return point
	}
	return p.about.Add(point.Sub(p.about).Turned(p.way))
}

func (p *placement) turn(v physics.Vec) physics.Vec {
	if p.way == (physics.Vec{}) {
		return v
	}
	return v.Turned(p.way)
}

// A layout is the arrangement of a statement's copies.
type layout struct {
	columns, rows int
	grid          string // empty for a single row
	step, about   physics.Vec
	turn, rotate  float64
}

func (l *layout) count() int {
	if l.grid == "triangle" {
		return l.columns*l.rows + l.rows*(l.rows-1)/2
	}
	return l.columns * l.rows
}

func (l *layout) placement(nth, column, row int) placement {
	p := placement{offset: l.step.Scale(float64(column)), about: l.about}
	if l.grid != "" {
		halves := 2 * column
		switch l.grid {
		case "staggered":
			halves += row % 2
		case "triangle":
			halves -= row
		}
		p.offset = physics.Vec{X: float64(float64(halves) / 2 * l.step.X), Y: float64(float64(row) * l.step.Y)}
	}
	if angle := l.rotate + float64(float64(nth)*l.turn); angle != 0 {
		p.way, p.angle = direction(angle), angle
	}
	return p
}

func (e *edit) readLayout() layout {
	l, repeat := layout{columns: 1, rows: 1}, e.argument("repeat")
	if repeat != nil {
		l.columns = int(repeat.x.low)
		if repeat.isPair {
			l.rows, l.grid = int(repeat.y.low), "square"
		}
	}
	if len(e.pointSpans) > 0 {
		l.about = physics.Vec{X: e.pointSpans[0][0].low, Y: e.pointSpans[0][1].low}
	}
	for i := range e.arguments {
		a := &e.arguments[i]
		if a.key.set != nil {
			continue
		}
		switch v := (physics.Vec{X: e.random.draw(a.x), Y: e.random.draw(a.y)}); a.key.Name {
		case "every":
			l.step = v
			if repeat == nil {
				e.fail(a.at, "every needs repeat, such as repeat=5 every=40,0")
			}
		case "turn":
			l.turn = v.X
			if repeat == nil && v.X != 0 {
				e.fail(a.at, "turn needs repeat, such as repeat=6 turn=60deg; to turn one shape, use rotate")
			}
		case "grid":
			if l.grid != "" {
				l.grid = a.text
			} else if a.text != "square" {
				e.fail(a.at, "grid needs columns and rows, such as repeat=1,5")
			}
		case "rotate":
			l.rotate = v.X
		case "about":
			l.about = v
		}
	}
	return l
}

// makeShapes makes all the shapes of a statement.
func (e *edit) makeShapes(statement *Statement) {
	l, subpaths := e.readLayout(), noSubpaths
	least := max(1, len(e.pointSpans)) // parts in each copy
	switch statement {
	case arcStatement:
		least = 2
	case boxStatement:
		least = 4
	case pathStatement, solidPathStatement:
		subpaths, least = e.readSubpaths()
	}
	each := 1 // how many subpaths make a shape
	if statement == solidPathStatement {
		each = len(subpaths)
	}
	if repeat := e.argument("repeat"); repeat != nil {
		e.needRoom(l.count()*least, repeat.at)
	}
	if a := e.argument("chain"); a != nil && a.on {
		e.makeChain(statement, &l)
		return
	}
	if e.err != nil {
		return
	}
	count, made := l.count(), 0
	e.shapes = slices.Grow(e.shapes, count)
	// Only a statement that names something has a use for numbers, which cost memory.
	numbered := count*len(subpaths) > each && (statement != ballStatement || e.argument("id") != nil || e.argument("body") != nil)
	for nth, column, row := 0, 0, 0; nth < count && e.err == nil; nth, column = nth+1, column+1 {
		if column == l.columns && l.grid != "triangle" || column == l.columns+row {
			column, row = 0, row+1
		}
		e.placement = l.placement(nth, column, row)
		random := e.random
		for i := 0; i < len(subpaths); i += each {
			e.shape, e.subpaths = newShape(statement), subpaths[i:i+each]
			e.random = random // the pieces of a path draw the same numbers, and so stay together
			suffix := ""
			made++
			if numbered {
				suffix, e.number = strconv.Itoa(made), strconv.Itoa(nth+1)
			}
			e.fillShape(suffix)
		}
	}
	e.number = ""
}

// noSubpaths stands in for those of a statement that is no path.
var noSubpaths = make([]physics.Line, 1)

// makeChain joins each of some numbered balls or solids to the next. The statement's points are those
// of the first pair, and go along from pair to pair, but for a rope's pulleys.
func (e *edit) makeChain(statement *Statement, l *layout) {
	from, to := e.argument("from"), e.argument("to")
	name, first := splitNumber(from)
	sameName, last := splitNumber(to)
	if name != sameName || first < 0 || last <= first || l.count() > 1 {
		e.fail(e.argument("chain").at,
			"chain needs the ids of two copies of a ball or a solid, such as from=b1 to=b9, and no repeat")
	}
	var origin physics.Vec
	for i := first; i < last && e.err == nil; i++ {
		from.text, to.text = name+strconv.Itoa(i), name+strconv.Itoa(i+1)
		centre := e.hold(&reference{name: from.text}, "from").centre
		if i == first || statement == linkStatements[physics.Rope] && len(e.pointSpans) > 0 {
			origin = centre
		}
		e.placement = placement{offset: centre.Sub(origin)}
		e.shape = newShape(statement)
		e.fillShape(strconv.Itoa(i - first + 1))
	}
}

// splitNumber cuts an id such as b12 in two. The number is -1 if there is none.
func splitNumber(a *argument) (name string, number int) {
	if a == nil {
		return "", -1
	}
	end := len(a.text)
	for end > 0 && isDigit(a.text[end-1]) {
		end--
	}
	number, err := strconv.Atoi(a.text[end:])
	if err != nil {
		return "", -1
	}
	return a.text[:end], number
}
