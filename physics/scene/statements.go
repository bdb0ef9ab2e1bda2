package scene

import "github.com/ballpit/ballpit/physics"

// Statement describes one keyword of scene text.
type Statement struct {
	Name string
	Help string
	Keys []Key

	tables               [][]Key // of which Keys is made, if it shares some with other statements
	minPoints, maxPoints int
	example              string

	// A twin is the statement that this becomes with a flag, which is the twin's first key. What
	// the parser reads has the keys of both, and plain is what that becomes without the flag.
	plain, twin *Statement

	// finish completes a shape from its keys. A statement without it changes the scene through its keys.
	finish func(*edit) error
}

// Key describes one key of a statement.
type Key struct {
	Name    string
	Kind    Kind
	Default string // as scene text; empty if it has none or it depends on the scene
	Help    string
	Choices []string // for the kinds Choice and Choices

	limits   limits
	noSlider bool // it may have no value for one to start from
	field    any  // a func(*draft) *T, in place of set and get. The true of a Choice is its second word
	set      func(*draft, *value)
	get      func(*draft) string // the present value as scene text; nil or empty to leave it out

	// derive is for a key that scene text leaves out because other keys say as much.
	derive func(*draft) string
}

// Kind is the sort of value that a key takes.
type Kind uint8

// The kinds of value, with those that are only numbers first. Any number but a Whole one may be
// a range, such as 4..6.
const (
	Number       Kind = iota // 1.5
	Angle                    // 0.5 or 30deg
	Pair                     // 10,20
	NumberOrPair             // 300 or 0,300
	Whole                    // 3
	WholeOrPair              // 3 or 3,4
	Flag                     // the key alone, or on or off
	Choice                   // one of the key's Choices
	Choices                  // some of them, with commas between
	Colour                   // teal or #4af
	Text                     // a word, or several in quotes
	Reference                // the id of a shape
	End                      // the id of a ball, a solid or a body, or a point
	Words                    // names, with commas between
	Angles                   // 0,90deg,0
	PathData                 // "M 0,0 L 10,20", as in SVG
)

// Statements lists the language, for editors and documents. The caller must not change it.
func Statements() []*Statement { return statements }

var statements = completed(
	worldStatement, ballStatement, boxStatement, polygonStatement,
	lineStatement, arcStatement, withTwin(pathStatement), withTwin(bodyStatement),
	linkStatements[physics.Rod], linkStatements[physics.Rope], linkStatements[physics.Spring],
	jointStatements[physics.Hinge], jointStatements[physics.Weld], jointStatements[physics.Rail],
	emitterStatement, sensorStatement, attractorStatement,
	showStatement, sliderStatement,
)
