package syntax

import (
	"strings"
	"testing"

	"regolith/render/code/buffer"
)

// kinds returns each token but plain names and brackets, after the first letter of its kind.
func kinds(ending, text string) string {
	letters := map[Kind]string{Keyword: "k", Builtin: "b", Call: "f", Constant: "n", String: "s", Comment: "c"}
	language, b := ForEnding(ending), buffer.New(text)
	index := NewIndex(&language, b)
	var found []string
	for line := range b.Lines() {
		for _, token := range index.Tokens(line) {
			if letter, shown := letters[token.Kind]; shown {
				found = append(found, letter+":"+b.Line(line)[token.From:token.To])
			}
		}
	}
	return strings.Join(found, "|")
}

func TestEachLanguageIsHighlighted(t *testing.T) {
	for _, test := range []struct{ ending, text, want string }{
		{ending: ".star", text: `def f(x): return len("a\"#") + 1.5 # if`, want: `k:def|f:f|k:return|b:len|s:"a\"#"|n:1.5|c:# if`},
		{ending: ".STAR", text: "'''a\nif'''; me.len; N; 'open\nif", want: "s:'''a|s:if'''|n:N|s:'open|k:if"},
		{ending: ".strategy", text: "a = IfRP {- x {- y -}\n-} Age TDig -- z", want: "k:IfRP|c:{- x {- y -}|c:-}|b:Age|n:TDig|c:-- z"},
		{ending: ".c", text: "#include \"a.h\"\nint c = '\"'; /* /* */ MAX", want: `k:#include|s:"a.h"|b:int|s:'"'|c:/* /* */|n:MAX`},
		{ending: ".rs", text: `fn f<'a>(x: &'a u8) { 'é'; '\n'; r#"a"b"#; 0..9 }`, want: `k:fn|b:u8|s:'é'|s:'\n'|s:r#"a"b"#|n:0|n:9`},
		{ending: ".go", text: "var s = `a\\\n` // b", want: "k:var|s:`a\\|s:`|c:// b"},
		{ending: ".txt", text: "if # 'a' \xff", want: ""},
	} {
		if got := kinds(test.ending, test.text); got != test.want {
			t.Errorf("%s %q\n got %s\nwant %s", test.ending, test.text, got, test.want)
		}
	}
}

func TestBracketsPairOutsideStringsAndComments(t *testing.T) {
	const text = "f(a[0], ')', # )\n  {1: 2}) (]"
	language := ForEnding(".star")
	index := NewIndex(&language, buffer.New(text))
	opening, closing := 1, strings.Index(text, "})")+1
	for from, want := range map[int]int{opening: closing, closing: opening, 3: 5} {
		if got, found := index.Partner(from); !found || got != want {
			t.Errorf("the partner of %d is %d, %v; want %d", from, got, found, want)
		}
	}
	if _, found := index.Partner(len(text) - 1); found || index.IsBracket(9) {
		t.Error("a bracket of another kind, or one in a string, counts")
	}
}
