package strategy

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"regolith/engine/words"
)

type tokenKind uint8

const (
	tokenEnd tokenKind = iota
	tokenWord
	tokenNumber
	tokenOperator
	tokenOpen
	tokenClose
	tokenMinus
	tokenEquals
	tokenColons
	tokenComment
)

// token is a word, a number, a sign or a comment, with the layout around it that the parser and the printer need.
type token struct {
	text       string
	offset     int
	kind       tokenKind
	atMargin   bool // It starts in column 1.
	startsLine bool // Only spaces come before it on its line.
	afterBlank bool // A blank line comes before it.
}

// signs lists the tokens with a fixed spelling.
var signs = [...]token{
	{text: "(", kind: tokenOpen}, {text: ")", kind: tokenClose}, {text: "::", kind: tokenColons},
	{text: ":*", kind: tokenOperator}, {text: ":/", kind: tokenOperator}, {text: "`Mod`", kind: tokenOperator},
	{text: ":+", kind: tokenOperator}, {text: ":-", kind: tokenOperator},
	{text: ":&", kind: tokenOperator}, {text: ":|", kind: tokenOperator},
	{text: "-", kind: tokenMinus}, {text: "=", kind: tokenEquals},
}

// habits pairs what people write in other languages with what to write here.
var habits = [...][2]string{
	{"//", "a comment starts with --"}, {"/*", "a comment starts with -- or {-"}, {"#", "a comment starts with --"},
	{"==", "compare with EqualInt a b or EqualDir a b"}, {"/=", "write Not (EqualInt a b)"}, {"!=", "write Not (EqualInt a b)"},
	{">", "compare with GreaterInt a b"}, {"<", "compare with GreaterInt b a"}, {"!", "did you mean Not?"},
	{"+", "did you mean :+?"}, {"*", "did you mean :*?"}, {"/", "did you mean :/?"}, {"%", "did you mean `Mod`?"},
	{"&", "did you mean :&?"}, {"|", "did you mean :|?"}, {"$", "use parentheses instead"},
	{".", "write a fraction as a division, such as ConstInt 3 :/ ConstInt 2"},
	{",", "arguments are set apart by spaces"}, {"```", words.FenceHint},
	{"~~~", words.FenceHint},
	{"`", "only `Mod` goes in backticks"},
	{":", "the operators are :* :/ `Mod` :+ :- :& and :|"}, {"-}", "no comment is open here"},
}

// lex splits a file into its tokens, of which the last is tokenEnd, and its comments.
func lex(src source) (tokens, comments []token, err error) {
	for end := 0; ; {
		rest := strings.TrimLeftFunc(src.Text[end:], unicode.IsSpace)
		offset := len(src.Text) - len(rest)
		if rest == "" {
			if len(tokens) > 0 {
				offset = tokens[len(tokens)-1].end()
			}
			return append(tokens, token{offset: offset}), comments, nil
		}
		t, err := scan(src, offset)
		if err != nil {
			return nil, nil, err
		}
		newlines := strings.Count(src.Text[end:offset], "\n")
		t.offset = offset
		t.startsLine = end == 0 || newlines > 0
		t.afterBlank = newlines > 1
		t.atMargin = offset == 0 || src.Text[offset-1] == '\n'
		if t.kind == tokenComment {
			comments = append(comments, t)
		} else {
			tokens = append(tokens, t)
		}
		end = t.end()
	}
}

func (t token) end() int { return t.offset + len(t.text) }

// scan reads the kind and the text of the token at an offset.
func scan(src source, offset int) (token, error) {
	rest := src.Text[offset:]
	first, _ := utf8.DecodeRuneInString(rest)
	switch {
	case strings.HasPrefix(rest, "--"):
		line, _, _ := strings.Cut(rest, "\n")
		return token{kind: tokenComment, text: line}, nil
	case strings.HasPrefix(rest, "{-"):
		if length := blockLength(rest); length > 0 {
			return token{kind: tokenComment, text: rest[:length]}, nil
		}
		return token{}, src.errorAt(offset, "this comment needs a -} to end it")
	case unicode.IsLetter(first) || first == '_':
		return token{kind: tokenWord, text: leadingWord(rest)}, nil
	case '0' <= first && first <= '9':
		return token{kind: tokenNumber, text: leadingWord(rest)}, nil
	}
	for _, sign := range signs {
		if strings.HasPrefix(rest, sign.text) && !strings.HasPrefix(rest, "==") && !strings.HasPrefix(rest, "-}") {
			return sign, nil
		}
	}
	for _, habit := range habits {
		if strings.HasPrefix(rest, habit[0]) {
			return token{}, src.errorAt(offset, "unexpected %s; %s", habit[0], habit[1])
		}
	}
	return token{}, src.errorAt(offset, "unexpected character %q", first)
}

// blockLength returns the length of the nesting comment that starts the text, or 0 if it never ends.
func blockLength(text string) int {
	open := 0
	for i := 0; i+1 < len(text); i++ {
		switch text[i : i+2] {
		case "{-":
			open++
			i++
		case "-}":
			open--
			i++
			if open == 0 {
				return i + 1
			}
		}
	}
	return 0
}

func leadingWord(text string) string {
	rest := strings.TrimLeftFunc(text, func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_' || r == '\''
	})
	return text[:len(text)-len(rest)]
}

// isName reports whether a word can name a definition. Those with a capital belong to the language.
func isName(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return first == '_' || unicode.IsLetter(first) && !unicode.IsUpper(first)
}
