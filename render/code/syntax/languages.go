package syntax

import (
	"strings"
	"unicode"
)

// ForEnding returns the language of files that end so, such as ".star", or else plain text.
func ForEnding(ending string) Language {
	switch strings.ToLower(ending) {
	case ".star":
		return starlark()
	case ".strategy":
		return strategy()
	case ".c", ".h":
		return c()
	case ".rs":
		return rust()
	case ".go":
		return golang()
	}
	return Language{}
}

func words(lists map[Kind]string) map[string]Kind {
	kinds := map[string]Kind{}
	for kind, list := range lists {
		for word := range strings.FieldsSeq(list) {
			kinds[word] = kind
		}
	}
	return kinds
}

func quoted(quote string, multiline bool) Enclosure {
	return Enclosure{Open: quote, Close: quote, Kind: String, Escapes: true, Multiline: multiline}
}

func blockComment(open, closing string, nests bool) Enclosure {
	return Enclosure{Open: open, Close: closing, Kind: Comment, Multiline: true, Nests: nests}
}

// capitalsAreConstants follows the habit of C, Rust and Python.
func capitalsAreConstants(word string) Kind {
	if unicode.IsUpper(rune(word[0])) && word == strings.ToUpper(word) {
		return Constant
	}
	return Name
}

func starlark() Language {
	return Language{
		Words: words(map[Kind]string{
			Keyword:  "and break continue def elif else for if in lambda not or pass return while",
			Constant: "True False None",
			Builtin: `abs all any bool bytes chr dict dir divmod enumerate fail float format getattr hasattr hash int len list max min
				ord pow print range repr reversed round set sorted str sum tuple type zip`,
		}),
		Classify:    capitalsAreConstants,
		LineComment: "#",
		Enclosures:  []Enclosure{quoted(`"""`, true), quoted(`'''`, true), quoted(`"`, false), quoted(`'`, false)},
		Indent:      "    ",
		Opens:       []string{":"},
		Ends:        []string{"return", "pass", "break", "continue"},
		Follows:     map[string][]string{"else": {"if", "elif"}, "elif": {"if", "elif"}},
	}
}

func strategy() Language {
	return Language{
		Words: words(map[Kind]string{Constant: "True False N E S W Here TDie TNoop TDig TMoveIn TFire TSpawn"}),
		Classify: func(word string) Kind {
			switch {
			case strings.HasPrefix(word, "If"):
				return Keyword
			case unicode.IsUpper(rune(word[0])):
				return Builtin
			}
			return Name
		},
		LineComment: "--",
		Enclosures:  []Enclosure{blockComment("{-", "-}", true)},
		Indent:      "  ",
		Opens:       []string{"="},
	}
}

func c() Language {
	return Language{
		Words: words(map[Kind]string{
			Keyword: `break case const continue default do else enum extern for goto if inline register restrict return sizeof static
				struct switch typedef union volatile while #define #elif #else #endif #error #if #ifdef #ifndef #include #pragma #undef`,
			Constant: "true false",
			Builtin: `bool char double float int long short signed unsigned void size_t
				int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t`,
		}),
		Classify:    capitalsAreConstants,
		WordSigns:   "#",
		LineComment: "//",
		Enclosures:  []Enclosure{blockComment("/*", "*/", false), quoted(`"`, false), quoted(`'`, false)},
		Indent:      "    ",
	}
}

func rust() Language {
	return Language{
		Words: words(map[Kind]string{
			Keyword: `as async await break const continue crate dyn else enum extern fn for if impl in let loop match mod move mut pub
				ref return self Self static struct super trait type unsafe use where while`,
			Constant: "true false None",
			Builtin:  "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize Box Err Ok Option Result Some String Vec",
		}),
		Classify:    capitalsAreConstants,
		LineComment: "//",
		Enclosures: []Enclosure{
			blockComment("/*", "*/", true),
			{Open: `r#"`, Close: `"#`, Kind: String, Multiline: true},
			{Open: `r"`, Close: `"`, Kind: String, Multiline: true},
			quoted(`"`, true),
			{Open: "'", Close: "'", Kind: String, Escapes: true, Character: true},
		},
		Indent: "    ",
	}
}

func golang() Language {
	return Language{
		Words: words(map[Kind]string{
			Keyword: `break case chan const continue default defer else fallthrough for func go goto if import interface map package
				range return select struct switch type var`,
			Constant: "true false nil iota",
			Builtin: `any append bool byte cap clear copy delete error float32 float64 int int8 int16 int32 int64 len make max min new
				panic print println rune string uint uint8 uint16 uint32 uint64 uintptr`,
		}),
		LineComment: "//",
		Enclosures: []Enclosure{
			blockComment("/*", "*/", false), {Open: "`", Close: "`", Kind: String, Multiline: true}, quoted(`"`, false), quoted(`'`, false),
		},
		Indent:  "\t",
		Opens:   []string{":"},
		Follows: map[string][]string{"case": {"switch", "select", "case"}, "default": {"switch", "select", "case"}},
	}
}
