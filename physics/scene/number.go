package scene

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// dashes are what editors turn a minus sign into.
const dashes = "−–—‐‑‒﹣－"

const decimalComma = "; decimals take a point, as in 0.5"

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func startsNumber(word string) bool {
	if word == "" {
		return false
	}
	if c := word[0]; c < utf8.RuneSelf {
		return isDigit(c) || c == '-' || c == '+' || c == '.' ||
			sameWord(word, "nan") || sameWord(word, "inf") || sameWord(word, "infinity")
	}
	r, _ := utf8.DecodeRuneInString(word)
	return strings.ContainsRune(dashes, r)
}

// readNumbers reads one or two numbers or ranges. The word of the first has been read.
func (p *parser) readNumbers(a *argument, at int, first string) {
	key := a.key
	takesPair := key.Kind == Pair || key.Kind == NumberOrPair || key.Kind == WholeOrPair || key.Kind == End
	a.isPair = p.accept(comma)
	if !a.isPair {
		a.x, a.text = p.span(key, at, first), first
		if key.Kind == Pair {
			p.fail(at, key.Name+" needs two numbers with a comma between, such as "+key.sample())
		}
		return
	}
	commaAt := p.pos - 1
	p.skipSpace()
	secondAt := p.pos
	second := p.word()
	switch {
	case !startsNumber(second) && (!takesPair || second == ""):
		p.fail(commaAt, `unexpected ","`)
	case !takesPair:
		p.fail(at, key.Name+" takes one number"+decimalComma)
	case key.Kind == NumberOrPair && looksLikeSurfaceGravity(p.text[at:p.pos]):
		p.fail(at, "write "+first+"."+second+" for one number, or "+first+", "+second+
			" with a space for a vector"+decimalComma)
	}
	a.x, a.y = p.span(key, at, first), p.span(key, secondAt, second)
	hasThird := p.accept(comma)
	if hasThird {
		commaAt = p.pos - 1
		p.skipSpace()
		third := p.word()
		if startsNumber(third) {
			p.fail(at, key.Name+" has more than two numbers: put spaces between points"+decimalComma)
		}
		p.fail(commaAt, `unexpected ","`)
	}
}

// span reads a word as a number or a range within the key's limits.
func (p *parser) span(key *Key, at int, word string) span {
	// Most words are plain numbers, which ParseFloat alone can tell. But for any other word it
	// allocates an error, and "1..2" is common, so look for two dots at the first dot.
	dot := 0
	for dot < len(word) && word[dot] != '.' {
		dot++
	}
	if dot+1 >= len(word) || word[dot+1] != '.' {
		if x, err := strconv.ParseFloat(word, 64); err == nil && key.allows(x) {
			return span{x, x}
		}
	}
	return p.anySpan(key, at, word)
}

func (p *parser) anySpan(key *Key, at int, word string) span {
	low, high, isRange := strings.Cut(word, "..")
	if !isRange {
		high = low
	}
	low, lowInDegrees := cutDegrees(key, low)
	high, highInDegrees := cutDegrees(key, high)
	s := span{parseNumber(low, lowInDegrees || highInDegrees), parseNumber(high, highInDegrees)}
	switch {
	case isRange && strings.Contains(word, "..."), math.IsNaN(s.low), math.IsNaN(s.high):
		p.fail(at, key.Name+" needs a finite number, not "+quote(word))
	case isRange && key.isWhole():
		p.fail(at, key.Name+" cannot be a range")
	case !key.allows(s.low) || !key.allows(s.high):
		p.fail(at, key.Name+" must be "+pick(key.isWhole(), "a whole number ", "")+bounds[key.limits].words+
			", not "+quote(word))
	case s.low > s.high:
		p.fail(at, "a range goes from its low end to its high end, as in 4..6")
	}
	return s
}

func (k *Key) isWhole() bool { return k.Kind == Whole || k.Kind == WholeOrPair }

func (k *Key) allows(x float64) bool {
	return bounds[k.limits].min <= x && x <= bounds[k.limits].max && (!k.isWhole() || x == math.Trunc(x))
}

func cutDegrees(key *Key, word string) (number string, inDegrees bool) {
	if key.Kind == Angle || key.Kind == Angles {
		for _, unit := range [...]string{"deg", "°"} {
			if n := len(word) - len(unit); n > 0 && sameWord(word[n:], unit) {
				return word[:n], true
			}
		}
	}
	return word, false
}

// parseNumber returns NaN for anything but a finite number.
func parseNumber(word string, inDegrees bool) float64 {
	for _, dash := range dashes {
		word = strings.ReplaceAll(word, string(dash), "-")
	}
	x, err := strconv.ParseFloat(word, 64)
	switch {
	case err != nil || math.IsInf(x, 0):
		return math.NaN()
	case inDegrees:
		return x * math.Pi / 180
	}
	return x
}
