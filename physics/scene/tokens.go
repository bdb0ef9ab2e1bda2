package scene

import "strings"

// A Token is a stretch of scene text, for an editor to colour or change.
type Token struct {
	Kind      TokenKind
	From, To  int     // in bytes
	Text      string  // of a TokenValue that is text: what it says, without quotes and escapes
	Low, High float64 // of a TokenNumber: the ends of its range, or the number twice. Angles are in radians
}

// TokenKind is the part that a token plays.
type TokenKind uint8

// The kinds of token.
const (
	TokenComment TokenKind = iota
	TokenKeyword           // starts a statement
	TokenPoint             // 10,20, alone or after at=
	TokenKey
	TokenValue  // of the key before it
	TokenNumber // lies inside the point or value before it, if that is a valid number or pair
)

// Tokens cuts text up as Load reads it. It goes on past a mistake, and never fails.
func Tokens(text string) []Token {
	t := tokenizer{scanner: scanner{text: text, err: ErrTooLong}} // with an error set, no other is worked out
	var statement *Statement
	for t.pos < len(text) {
		c := t.skipSpace()
		at := t.pos
		switch {
		case c != letter:
			_, size := classify(text[at:])
			t.pos += size
			if c == newline || c == semicolon {
				statement = nil
			}
		case text[at] == '#':
			t.atEnd()
			t.add(TokenComment, at)
		case statement == nil:
			statement = findStatement(t.word())
			t.add(TokenKeyword, at)
			if statement == nil {
				statement = &Statement{}
			}
		default:
			t.readArgument(statement)
		}
	}
	return t.tokens
}

type tokenizer struct {
	scanner
	tokens []Token
}

func (t *tokenizer) add(kind TokenKind, from int) {
	t.tokens = append(t.tokens, Token{Kind: kind, From: from, To: t.pos})
}

func (t *tokenizer) readArgument(statement *Statement) {
	at := t.pos
	word := t.word()
	if startsNumber(word) {
		t.pos = at
		t.readValue(TokenPoint, &pointKey, at)
		return
	}
	t.add(TokenKey, at)
	kind, key := TokenValue, statement.key(word)
	if sameWord(word, "at") {
		kind, key = TokenPoint, &atKey
	} else if key == nil {
		key = &Key{Kind: Text}
	}
	ahead := t.scanner
	hasValue := ahead.accept(equals)
	if hasValue {
		ahead.skipSpace()
		t.readValue(kind, key, ahead.pos)
	}
}

// readValue has the parser read a value that starts at a byte offset, and notes how far it went.
func (t *tokenizer) readValue(kind TokenKind, key *Key, at int) {
	p, a := parser{scanner: scanner{text: t.text[t.pos:]}}, argument{key: key}
	if key == &pointKey {
		p.readBare(&a)
	} else {
		p.readValue(&a)
	}
	t.pos += p.pos
	if t.pos <= at {
		return
	}
	t.add(kind, at)
	if key.Kind > WholeOrPair {
		t.tokens[len(t.tokens)-1].Text = a.text
	}
	if p.err == nil && (key.Kind <= WholeOrPair || a.isPair) {
		t.addNumbers(at, a.x, a.y)
	}
}

func (t *tokenizer) addNumbers(at int, numbers ...span) {
	_, quote := closers(t.text[at:])
	s := scanner{text: strings.TrimRight(t.text[:t.pos], escapable), pos: at + quote}
	for _, n := range numbers {
		s.skipSpace()
		from := s.pos
		s.word()
		if s.pos > from {
			t.tokens = append(t.tokens, Token{Kind: TokenNumber, From: from, To: s.pos, Low: n.low, High: n.high})
		}
		s.accept(comma)
	}
}
