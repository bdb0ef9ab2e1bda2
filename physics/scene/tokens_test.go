package scene_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ballpit/ballpit/physics/scene"
)

func TestTokensAreWhatTheParserReads(t *testing.T) {
	for text, want := range map[string]string{
		"Ball −1 , 2..3 fixed # a; b":        "word:Ball point:−1 , 2..3 −1=-1..-1 2..3=2..3 key:fixed note:# a; b",
		`ball at=“1, 2” label="a; \"b\""`:    `word:ball key:at point:“1, 2” 1=1..1 2=2..2 key:label value:"a; \"b\""(a; "b")`,
		"ball color = #f00 angle=0..0deg":    "word:ball key:color value:#f00 key:angle value:0..0deg 0..0deg=0..0",
		"rod from=1,2 to=a;show grid, time":  "word:rod key:from value:1,2 1=1..1 2=2..2 key:to value:a(a) word:show key:grid key:time",
		"bal raduis=8 mass= # c\nworld y=x":  "word:bal key:raduis value:8(8) key:mass note:# c word:world key:y value:x(down)",
		"path d='M0 0\n\th9' id=p\nball":     "word:path key:d value:'M0 0\n\th9'(M0 0  h9) key:id value:p(p) word:ball",
		"path d='M0 0\nh9\nball label='a\nb": "word:path key:d value:'M0 0\nh9 word:ball key:label value:'a word:b",
	} {
		var got []string
		for _, token := range scene.Tokens(text) {
			source := text[token.From:token.To]
			if token.Kind == scene.TokenNumber {
				got = append(got, fmt.Sprintf("%s=%v..%v", source, token.Low, token.High))
				continue
			}
			if token.Text != "" {
				source += "(" + token.Text + ")"
			}
			got = append(got, [...]string{"note:", "word:", "point:", "key:", "value:"}[token.Kind]+source)
		}
		equal(t, text, strings.Join(got, " "), want)
	}
}

// Whatever the text, its tokens are in order, and a number lies inside the token before it.
func FuzzTokens(f *testing.F) {
	for _, seed := range []string{clean, everyKey, "ball\x00 1,\xff=,; at= d='\n", `ball at=" 1 , 2 " mass='3'`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var outer scene.Token
		for _, token := range scene.Tokens(text) {
			low, high := outer.From, outer.To
			if token.Kind != scene.TokenNumber {
				low, high, outer = outer.To, len(text), token
			}
			if token.From < low || token.To <= token.From || token.To > high {
				t.Fatalf("%+v is not within %d to %d", token, low, high)
			}
		}
	})
}
