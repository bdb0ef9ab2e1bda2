//go:build !js

package site

// A record in a table is much like the last, but with a few bytes changed here and there, and each of those costs the
// compressor a new match. Stored column by column, most of the table is runs. This file does that, and writes the
// function that turns the columns back into rows before anything else runs.

// A matrix is a table of bytes that is stored by columns at one address, and wanted by rows at another.
type matrix struct{ from, to, size, width int }

func byColumns(rows []byte, width int) (columns []byte) {
	for column := range width {
		for at := column; at < len(rows); at += width {
			columns = append(columns, rows[at])
		}
	}
	return columns
}

// transposer returns the function that puts each matrix in its place.
func (m *module) transposer(matrices []matrix) body {
	const read, written = 0, 1
	b := body{signature: m.addSignature(nil), locals: []byte{typeI32, typeI32}}
	add, less := instruction{opI32Add}, instruction{opI32LtU}
	for _, m := range matrices {
		b.code = append(b.code, sequence{
			i32(0), tee(read), set(written),
			{opLoop, noResult},
			get(written), get(read), instruction{opI32Load8U, 0, 0}.further(m.from), instruction{opI32Store8, 0, 0}.further(m.to),
			// On to the next row, or from the last to the top of the next column.
			get(written), i32(m.width), i32(m.width + 1 - m.size), get(written), i32(m.size - m.width), less, {opSelect}, add, set(written),
			get(read), i32(1), add, tee(read), i32(m.size), less, {opBrIf, 0},
			{opEnd},
		}...)
	}
	b.code = append(b.code, instruction{opEnd})
	return b
}
