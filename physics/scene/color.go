package scene

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
)

// Color is an sRGB colour with its opacity. The zero Color is one that the scene did not state.
type Color struct {
	R, G, B, A uint8
	Stated     bool
}

// String returns the colour as #rrggbb or #rrggbbaa, or nothing if it is not stated.
func (c Color) String() string {
	if !c.Stated {
		return ""
	}
	// The leading 1 keeps the zeros after it.
	bits := 1<<32 | uint64(c.R)<<24 | uint64(c.G)<<16 | uint64(c.B)<<8 | uint64(c.A)
	digits := strconv.FormatUint(bits, 16)[1:]
	if c.A == 0xff {
		digits = digits[:6]
	}
	return "#" + digits
}

// A Palette is a list of colours that can be compared and saved, as a string can.
type Palette string

const paletteStep = 5 // bytes for each colour

// At returns the colour at an index. Those past the end are not stated.
func (p Palette) At(i int) Color {
	if len(p) < (i+1)*paletteStep {
		return Color{}
	}
	c := p[i*paletteStep:]
	return Color{c[0], c[1], c[2], c[3], c[4] != 0}
}

// paint sets the colour of some indexes, which follow all that a palette has so far.
func paint(palette []byte, from, to int, c Color) []byte {
	if !c.Stated {
		return palette
	}
	for len(palette) < from*paletteStep {
		palette = append(palette, 0)
	}
	for range to - from {
		palette = append(palette, c.R, c.G, c.B, c.A, 1)
	}
	return palette
}

// colorTable has a line for each named colour of CSS: its name and its hex digits.
//
//go:embed colors.txt
var colorTable string

var namedColors = sync.OnceValues(func() (names []string, colors []Color) {
	for line := range strings.SplitSeq(strings.TrimSuffix(colorTable, "\n"), "\n") {
		name, digits, _ := strings.Cut(line, " ")
		names, colors = append(names, name), append(colors, parseHex(digits))
	}
	return names, colors
})

// parseColor returns the zero Color for a word that is neither a CSS name nor a hex colour.
func parseColor(word string) Color {
	if digits, ok := strings.CutPrefix(word, "#"); ok {
		return parseHex(digits)
	}
	names, colors := namedColors()
	for i, name := range names {
		if sameWord(word, name) {
			return colors[i]
		}
	}
	return Color{}
}

// parseHex reads rgb, rgba, rrggbb or rrggbbaa.
func parseHex(digits string) Color {
	n := len(digits)
	if n != 3 && n != 4 && n != 6 && n != 8 {
		return Color{}
	}
	width, scale := 2, uint64(1)
	if n <= 4 {
		width, scale = 1, 0x11
	}
	channels := [4]uint8{3: 0xff}
	for i := range n / width {
		x, err := strconv.ParseUint(digits[i*width:][:width], 16, 8)
		if err != nil {
			return Color{}
		}
		channels[i] = uint8(x * scale)
	}
	return Color{channels[0], channels[1], channels[2], channels[3], true}
}

func suggestColor(word string) string {
	names, _ := namedColors()
	if name := nearest(word, names); name != "" {
		return suggest(word, []string{name})
	}
	return "; use a CSS name such as teal, or hex such as #4af"
}
