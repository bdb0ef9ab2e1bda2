//go:build js && wasm

package figure

import (
	"strings"

	"github.com/ballpit/ballpit/web/dom"
)

// A writing is an element whose text is set only when it changes, as that costs a layout.
type writing struct {
	dom.Element
	text string
}

func (w *writing) write(text []byte) (changed bool) {
	changed = string(text) != w.text
	if changed {
		w.text = string(text)
		w.SetText(w.text)
	}
	return changed
}

// lines are laid out one by one, so that a narrow figure can put them side by side.
type lines struct {
	dom.Element
	each []writing
}

// fill shows text whose lines each end in a newline.
func (l *lines) fill(text []byte) {
	count := 0
	for start, i := 0, 0; i < len(text); i++ {
		if text[i] != '\n' {
			continue
		}
		if count == len(l.each) {
			l.each = append(l.each, writing{Element: l.Add("span")})
		}
		l.each[count].write(text[start : i+1])
		start, count = i+1, count+1
	}
	for _, line := range l.each[count:] {
		line.Remove()
	}
	l.each = l.each[:count]
}

// A table has headings along its top and down its left side.
type table struct {
	dom.Element
	text  string
	cells []writing
}

// fill shows lines that have tabs between their cells. Each must have as many as it had before.
func (t *table) fill(text []byte) {
	if string(text) == t.text {
		return
	}
	before := t.text
	t.text = string(text)
	if strings.Count(t.text, "\n") != strings.Count(before, "\n") {
		t.SetText("")
		t.cells = nil
	}
	var row dom.Element
	for i, at, startsRow, isTop := 0, 0, true, true; at < len(text); i++ {
		end := at + strings.IndexAny(t.text[at:], "\t\n")
		if i == len(t.cells) {
			tag := "td"
			if startsRow {
				row = t.Add("tr")
			}
			if startsRow || isTop {
				tag = "th"
			}
			t.cells = append(t.cells, writing{Element: row.Add(tag)})
		}
		t.cells[i].write(text[at:end])
		at, startsRow = end+1, text[end] == '\n'
		isTop = isTop && !startsRow
	}
}
