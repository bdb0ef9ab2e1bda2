package stage

import (
	"math"
	"strconv"
	"strings"
)

// CSV returns the log as a spreadsheet reads it: with decimal points and commas between the cells,
// or with decimal commas and semicolons. A name never starts a cell, where it could be taken for a
// formula, even in a spreadsheet that expects the other separator.
func (st *Stage) CSV(decimalCommas bool) []byte {
	st.measure()
	separator, other := ",", ";"
	if decimalCommas {
		separator, other = other, separator
	}
	columns, out := st.savedColumns(), []byte("\ufefftime (s)") // without the mark, Excel would not read UTF-8
	for _, c := range columns {
		heading := c.name
		if c.of != "" {
			heading += " of " + c.of
		}
		heading = strings.ReplaceAll(st.withUnit(heading, c.unit), other, other+" ")
		out = append(out, separator+`"`+strings.ReplaceAll(heading, `"`, `""`)+`"`...)
	}
	for row := range st.log.rows {
		out = appendCell(append(out, "\r\n"...), timeAt(st.log.first+row), decimalCommas)
		for _, c := range columns {
			out = appendCell(append(out, separator...), c.values[row], decimalCommas)
		}
	}
	return append(out, "\r\n"...)
}

// savedColumns leaves out a ledger that is off and the turning of balls that no plot shows, and puts the sensors last.
func (st *Stage) savedColumns() []*column {
	var columns, counts []*column
	for i := range st.log.columns {
		switch c := &st.log.columns[i]; {
		case c.isIdle(), c.ofBall && (c.unit == angleUnit || c.unit == spinUnit) && !st.plots(c.name):
		case c.quantity == sensorQuantities[0]:
			counts = append(counts, c)
		case c.of != "" || i < len(wholeQuantities)-ledgerQuantities || st.Scene.World.Config().Ledger:
			columns = append(columns, c)
		}
	}
	return append(columns, counts...)
}

// appendCell puts a decimal comma in quotes, since some spreadsheets split at both separators.
func appendCell(out []byte, x float64, decimalComma bool) []byte {
	if math.IsNaN(x) {
		return out
	}
	text := strconv.FormatFloat(x, 'g', -1, 64)
	if whole, decimals, hasPoint := strings.Cut(text, "."); hasPoint && decimalComma {
		text = `"` + whole + "," + decimals + `"`
	}
	return append(out, text...)
}
