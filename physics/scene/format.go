package scene

import (
	"math"
	"strconv"
	"strings"

	"github.com/ballpit/ballpit/physics"
)

// String returns the present state as scene text, which loads back to the same bodies. The corners of
// solids and the places where things are fastened are rounded to 13 figures.
func (s *Scene) String() string {
	s.forgetOrphans()
	d, out := &draft{laws: s.laws, view: s.View}, s.appendWorld(nil)
	// Each part comes after those that it names.
	var passes [4][]physics.ID
	for id, part := range s.World.Parts() {
		pass := 3
		switch part.(type) {
		case physics.Body:
			pass = 0
		case physics.Line:
			pass = 1
		case physics.Ball, physics.Solid:
			pass = 2
		}
		passes[pass] = append(passes[pass], id)
	}
	for _, ids := range passes {
		for _, id := range ids {
			if !s.isWall(id) {
				d.shape = s.shape(id, s.statedName)
				d.name = s.statedName(id)
				out = appendStatement(out, d.statement, d)
				if d.statement == compoundStatement {
					out = appendPieces(out, d)
				}
			}
		}
	}
	return string(s.appendView(out))
}

// statedName returns the id to write for a shape. Text cannot state a generated one, so an unnamed
// shape that another names gets a new one.
func (s *Scene) statedName(id physics.ID) string {
	e := s.entry(id)
	if e == nil {
		return ""
	}
	name := e.name
	for taken := name == "" && (e.holds || e.solidStatement() == compoundStatement); taken; _, taken = s.named[name] {
		name = "p" + pick(name == "", strconv.Itoa(id.Index()), name)
	}
	return name
}

func (s *Scene) appendWorld(out []byte) []byte {
	return appendStatement(out, worldStatement, &draft{laws: s.laws, view: s.View})
}

// appendStatement writes one line, without the keys that have their default.
func appendStatement(out []byte, statement *Statement, d *draft) []byte {
	out = appendPoints(append(out, statement.Name...), d.points)
	for i := range statement.Keys {
		key := &statement.Keys[i]
		if key.get == nil {
			continue
		}
		value := key.get(d)
		if value == "" || value == key.Default {
			continue
		}
		out = append(append(out, ' '), key.Name...)
		if key.Kind != Flag || value != "on" {
			out = append(append(out, '='), value...)
		}
	}
	return append(out, '\n')
}

func appendPoints(out []byte, points []physics.Vec) []byte {
	for _, p := range points {
		out = append(append(out, ' '), formatPair(p)...)
	}
	return out
}

// formatNumber writes the fewest digits that read back as x.
func formatNumber(x float64) string {
	if x != 0 && math.Abs(x) < 1e-6 {
		return strconv.FormatFloat(x, 'e', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func formatPair(v physics.Vec) string { return formatNumber(v.X) + "," + formatNumber(v.Y) }

// tidyPoint rounds a point that has been worked out from a centre to 13 figures, which gives back the
// decimals that it was drawn with. It leaves one that is too near the centre to be rounded safely.
func tidyPoint(p, centre physics.Vec) physics.Vec {
	size, scale := p.Span()+centre.Span(), 1.0
	if p.Sub(centre).Span() <= 1e-6*size {
		return p
	}
	for size*scale < 1e12 && scale < 1e22 {
		scale *= 10
	}
	return physics.Vec{X: math.Round(p.X*scale)/scale + 0, Y: math.Round(p.Y*scale)/scale + 0} // + 0 leaves no negative zero
}

// formatSet writes the names whose bits are set, with commas between. Bit i stands for names[i].
func formatSet(names []string, bits uint32) string {
	var chosen []string
	for i, name := range names {
		if bits&(1<<i) != 0 {
			chosen = append(chosen, name)
		}
	}
	return strings.Join(chosen, ",")
}

// formatText puts text in quotes unless it is one plain word.
func formatText(text string) string {
	s := scanner{text: text}
	if quotes, _ := closers(text); text != "" && quotes == "" && s.word() == text {
		return text
	}
	out := []byte{'"'}
	for _, r := range text {
		if strings.ContainsRune(`\`+doubleQuotes, r) {
			out = append(out, '\\')
		}
		out = append(out, string(r)...)
	}
	return string(append(out, '"'))
}

// appendView writes the statements that follow the shapes.
func (s *Scene) appendView(out []byte) []byte {
	d := &draft{laws: s.laws, view: s.View}
	if s.View.Show != 0 || s.View.Plots != 0 || s.View.Trail != "" {
		out = appendStatement(out, showStatement, d)
	}
	for _, slider := range s.AppendSliders(nil) {
		d.view.slider = &declaredSlider{Slider: slider}
		out = appendStatement(out, sliderStatement, d)
	}
	return out
}
