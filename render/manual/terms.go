package manual

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

var wordPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\pN]+`) })

func wordsOf(text string) []string { return wordPattern().FindAllString(strings.ToLower(text), -1) }

// stem drops the endings of English words, so that "digs" and "digging" meet at "dig".
func stem(word string) string {
	const shortest = 3
	for _, ending := range []string{"ing", "ed", "ies", "es", "s", "e", "y"} {
		root, ends := strings.CutSuffix(word, ending)
		if !ends || len(root) < shortest || strings.HasSuffix(word, "ss") {
			continue
		}
		last := len(root) - 1
		doubled := last >= shortest && root[last] == root[last-1] && root[last] != 'l' && root[last] != 's'
		if doubled && (ending == "ing" || ending == "ed") {
			return root[:last]
		}
		return root
	}
	return word
}

func stemsOf(text string) []string {
	stems := wordsOf(text)
	for i, word := range stems {
		stems[i] = stem(word)
	}
	return stems
}

// Terms are the words that a search looks for.
type Terms []term

type term struct {
	word, stem string
	// unfinished tells that the manual has no such word, so that any which starts with it will do.
	unfinished bool
}

const smallWords = " a an and are can do does for how i in is it make me my of on the to use what when where why with you your "

// tellingWords leaves out the small words of a question or a heading, unless it has no others.
func tellingWords(query string) []string {
	const most = 12
	all := wordsOf(query)
	telling := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return strings.Contains(smallWords, " "+word+" ") })
	if len(telling) == 0 {
		telling = all
	}
	return telling[:min(len(telling), most)]
}

func (t term) isAmong(stems []string) bool {
	return slices.ContainsFunc(stems, func(s string) bool { return s == t.stem || t.unfinished && strings.HasPrefix(s, t.word) })
}

// String returns the words.
func (t Terms) String() string {
	all := make([]string, len(t))
	for i, term := range t {
		all[i] = term.word
	}
	return strings.Join(all, " ")
}

// In returns where each word of a text that answers to a term starts and ends.
func (t Terms) In(text string) [][]int {
	return slices.DeleteFunc(wordPattern().FindAllStringIndex(text, -1), func(span []int) bool {
		stems := stemsOf(text[span[0]:span[1]])
		return !slices.ContainsFunc(t, func(term term) bool { return term.isAmong(stems) })
	})
}
