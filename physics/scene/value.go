package scene

import (
	"strings"

	"github.com/ballpit/ballpit/physics"
)

// value holds whichever fields the kind of its key calls for.
type value struct {
	x, y        span
	physics.Vec // drawn from x and y, anew for each copy of a shape
	isPair      bool
	on          bool
	choices     uint32 // bit i stands for the key's Choices[i]
	color       Color
	text        string
	list        []float64
}

// readValue reads what follows the name of a key.
func (p *parser) readValue(a *argument) {
	rest := p.text[p.pos:]
	if a.key.Kind <= WholeOrPair && len(rest) > 1 && rest[0] == '=' && (rest[1] == '-' || isDigit(rest[1])) {
		at := p.pos + 1 // nearly all of a large scene is such, and a browser is quick to compile a short way
		p.pos = at
		p.readNumbers(a, at, p.word())
	} else {
		p.readAnyValue(a)
	}
}

func (p *parser) readAnyValue(a *argument) {
	key := a.key
	hasEquals := p.accept(equals)
	if !hasEquals && key.Kind == Flag {
		a.on = true
		return
	}
	afterEquals := p.pos
	c := p.skipSpace()
	// After a space, # starts a comment, except where a colour is due.
	isComment := p.pos > afterEquals && key.Kind != Colour && strings.HasPrefix(p.text[p.pos:], "#")
	if !hasEquals || c != letter && c != forbidden || isComment {
		p.fail(a.at, key.Name+" needs a value, such as "+key.Name+"="+key.sample())
		return
	}

	at := p.pos
	text, isQuoted := p.quotedLines(key.Kind == PathData)
	switch {
	case key.Kind == End && !isQuoted && p.atPoint():
		p.readNumbers(a, at, p.word())
	case key.Kind == Text, key.Kind == Reference, key.Kind == End, key.Kind == PathData:
		p.readText(a, text, isQuoted)
		if key.Kind == End && a.text == "" {
			p.fail(at, key.Name+" needs an id, or a point")
		}
	case isQuoted: // read the inside of the quotes as if it stood there bare
		inner := parser{scanner: scanner{text: text}}
		inner.skipSpace()
		inner.readBare(a)
		inner.skipSpace()
		if inner.pos < len(text) {
			inner.fail(0, key.Name+" cannot be "+quote(text))
		}
		if inner.err != nil {
			p.fail(at, inner.err.Message)
		}
	default:
		p.readBare(a)
	}
}

// atPoint reports whether a number and a comma come next.
func (p *parser) atPoint() bool {
	ahead := p.scanner
	return startsNumber(ahead.word()) && ahead.accept(comma)
}

func (p *parser) readText(a *argument, text string, isQuoted bool) {
	if at := p.pos; !isQuoted {
		afterSpace := p.text[at-1] != '='
		for p.word(); p.pos < len(p.text) && (p.text[p.pos] == ',' || p.text[p.pos] == '='); p.word() {
			if afterSpace && p.text[p.pos] == '=' { // "label= radius=5" has lost its label
				p.fail(a.at, a.key.Name+" needs a value, or quotes round one that holds =")
			}
			p.pos++
		}
		text = p.text[at:p.pos]
	}
	if len(text) > MaxWord && a.key.Kind != PathData {
		p.fail(a.at, a.key.Name+wordTooLong)
		return
	}
	a.text = strings.Clone(text) // or a short label would keep the whole scene text alive
}

func (p *parser) readBare(a *argument) {
	key, at := a.key, p.pos
	word := p.word()
	switch key.Kind {
	case Flag:
		a.on = p.choose(key, at, word, flagWords)%2 == 0
	case Choice:
		a.text = key.Choices[p.choose(key, at, word, key.Choices)]
	case Choices:
		a.choices = 1 << p.choose(key, at, word, key.Choices)
		for p.err == nil && p.sees(comma) {
			p.accept(comma)
			p.skipSpace()
			at = p.pos
			a.choices |= 1 << p.choose(key, at, p.word(), key.Choices)
		}
	case Words, Angles:
		p.readList(a, at, word)
	case Colour:
		a.color = parseColor(word)
		if !a.color.Stated {
			p.fail(at, quote(word)+" is not a colour"+suggestColor(word))
		}
	default:
		p.readNumbers(a, at, word)
	}
}

// readList reads words or angles with commas between. The first word has been read.
func (p *parser) readList(a *argument, at int, word string) {
	var words []byte
	for ; ; word = p.word() {
		switch {
		case len(word) > MaxWord:
			p.fail(at, "a word in "+a.key.Name+wordTooLong)
		case len(a.list) == MaxParts:
			p.fail(at, tooManyParts)
		case word == "" || formatText(word) != word || word[0] == '#':
			p.fail(at, a.key.Name+" needs plain words or numbers with commas between, such as "+a.key.sample())
		case a.key.Kind == Words:
			words = append(append(words, ','), word...)
		case !sameWord(word, "none") || a.list != nil:
			s := p.span(a.key, at, word)
			a.list = append(a.list, s.low)
			if s.low != s.high {
				p.fail(at, a.key.Name+" cannot be a range")
			}
		}
		if p.err != nil || !p.sees(comma) {
			break
		}
		p.accept(comma)
		p.skipSpace()
		at = p.pos
	}
	a.text = strings.TrimPrefix(string(words), ",")
}

var flagWords = []string{"on", "off", "true", "false"}

func (p *parser) choose(key *Key, at int, word string, choices []string) int {
	for i, choice := range choices {
		if sameWord(word, choice) {
			return i
		}
	}
	p.fail(at, key.Name+" cannot be "+quote(word)+suggest(word, choices))
	return 0
}

// sample returns a value to show in a message.
func (k *Key) sample() string {
	switch {
	case k.Kind == Words:
		return "red,blue"
	case k.Kind == Angles:
		return "0,90deg"
	case k.Kind == PathData:
		return pathExample[len("d="):]
	case k.Default != "":
		return k.Default
	case k.Kind == Pair:
		return "10,20"
	case k.Kind == Colour:
		return "teal"
	case k.Kind == Text, k.Kind == Reference, k.Kind == End:
		return "m1"
	}
	return "1"
}
