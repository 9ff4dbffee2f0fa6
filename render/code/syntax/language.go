// Package syntax describes languages to the editor, and finds the tokens and brackets of a text.
package syntax

// Kind is what a token is.
type Kind uint8

// The kinds of token.
const (
	Name Kind = iota
	Keyword
	Builtin
	Call // A name before "(".
	Constant
	String
	Comment
	Bracket
)

// Language is all that the editor knows of one. The zero value is plain text.
type Language struct {
	Words       map[string]Kind        // Those that aren't plain names.
	Classify    func(word string) Kind // If set, it decides for the words that Words lacks.
	WordSigns   string                 // Signs that a word may start with, such as the "#" of "#include".
	LineComment string
	Enclosures  []Enclosure // Of two that start alike, the longer comes first.

	Indent string   // One level, for a text that has no indented line to copy.
	Opens  []string // A line that ends in one of these is followed by a deeper one, as is an open bracket.
	Ends   []string // A line that starts with one of these words is followed by a shallower one.
	// Follows gives, for a word such as "else", the words whose lines it lines up with.
	Follows map[string][]string

	// Complete returns every name that could stand where a word is being typed. The editor picks those that
	// match, and adds the keywords and the names nearby. It may be nil.
	Complete func(Query) []Entry
	// Help explains a word. It may be nil.
	Help func(Query) (Entry, bool)
}

// Enclosure is a form of string or of comment.
type Enclosure struct {
	Open, Close string
	Kind        Kind
	Escapes     bool // A backslash takes the meaning from what follows it.
	Multiline   bool
	Nests       bool
	Character   bool // It holds one character or escape. Otherwise its opening is just a sign, as in Rust's 'a.
}

// Query is a word that the editor asks about.
type Query struct {
	Word   string
	Dotted bool   // A dot stands before it.
	Owner  string // The name before that dot, as "me" in "me.look", or "".
	Text   string // The whole text.
	Offset int    // Where the word starts in it.
}

// Entry is a name with its help.
type Entry struct {
	Name      string
	Signature string // Such as "look(dx, dy)". It may be empty.
	Help      string
}
