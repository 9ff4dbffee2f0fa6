// Package reference lists every name that a bot's code can use, with a sentence
// on each. The editor's completion and help, and the manual's tables, come from it.
package reference

import (
	"iter"
	"slices"
	"strings"
)

// Besides the owners of members, a Name may give one of these.
const (
	Bool = "bool"
	// Action is a value that does nothing unless the entry function returns it.
	Action = "action"
)

// Name is one name of a language.
type Name struct {
	// Signature is the name as it is used, less its owner: "look(east, north)", "hp" or "IfRP bool rp rp".
	Signature string
	// Help is a sentence or two, with code between backquotes.
	Help string
	// Gives is the Owner of the group that has the members of the value, or of the result, if there is such a group.
	// For a list of them it is that with "[]" in front.
	Gives string
	// Word is the name itself, where the signature does not start with it.
	Word string
}

// String returns the name itself.
func (n Name) String() string {
	if n.Word != "" {
		return n.Word
	}
	if end := strings.IndexAny(n.Signature, "( "); end >= 0 {
		return n.Signature[:end]
	}
	return n.Signature
}

// IsFunction reports whether the name is called with parentheses.
func (n Name) IsFunction() bool { return strings.HasPrefix(n.Signature, n.String()+"(") }

// Group is one table of the manual.
type Group struct {
	// Title is unique in its Language.
	Title string
	// Owner is the kind of value whose members these are, such as "me" or "string". It is empty for global names.
	Owner string
	Names []Name
}

// Language is all that the bots of one arena can use in one language.
type Language struct {
	// Entry and Parameter name the function that a script must define, as in turn(me). The parameter's name is also an Owner.
	Entry, Parameter string
	// Idle is the function that makes the Action which returning nothing stands for.
	Idle     string
	Keywords []string
	Groups   []Group
}

// Members yields the names of an owner, and for "" the global ones.
func (l *Language) Members(owner string) iter.Seq[Name] {
	if strings.HasPrefix(owner, "[]") {
		owner = "list"
	}
	return func(yield func(Name) bool) {
		for _, group := range l.Groups {
			if group.Owner != owner {
				continue
			}
			for _, name := range group.Names {
				if !yield(name) {
					return
				}
			}
		}
	}
}

// Find returns a member of an owner.
func (l *Language) Find(owner, name string) (Name, bool) {
	for member := range l.Members(owner) {
		if (member.Word != "" || strings.HasPrefix(member.Signature, name)) && member.String() == name {
			return member, true
		}
	}
	return Name{}, false
}

// Names returns the bare names of an owner's members, sorted.
func (l *Language) Names(owner string) []string {
	var names []string
	for member := range l.Members(owner) {
		names = append(names, member.String())
	}
	slices.Sort(names)
	return names
}

// Owners returns every kind of value that has members, in the order of the groups.
func (l *Language) Owners() []string {
	var owners []string
	for _, group := range l.Groups {
		if group.Owner != "" && !slices.Contains(owners, group.Owner) {
			owners = append(owners, group.Owner)
		}
	}
	return owners
}

// Markdown returns the group as a table of the manual.
func (g Group) Markdown() string {
	escape := strings.NewReplacer("|", `\|`)
	var table strings.Builder
	table.WriteString("| " + g.Title + " | |\n|---|---|\n")
	for _, name := range g.Names {
		code := "`" + name.Signature + "`"
		if strings.Contains(name.Signature, "`") {
			code = "`` " + name.Signature + " ``"
		}
		table.WriteString("| " + escape.Replace(code) + " | " + escape.Replace(name.Help) + " |\n")
	}
	return table.String()
}
