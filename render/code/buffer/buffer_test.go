package buffer

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func someText() *rapid.Generator[string] {
	pieces := []string{"a", "Bc", " ", "\t", "\n", "(", "é", "e\u0301", "\u0301", "日本", "👩‍🚀", "🇫🇷", "\u0600", "\xe9", "\xc3", "\xa9"}
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8), func(parts []string) string { return strings.Join(parts, "") })
}

// boundaries returns the start of each character of text, and its end.
func boundaries(text string) []int {
	offsets := []int{0}
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		_, end := characters.Positions()
		offsets = append(offsets, end)
	}
	return offsets
}

func TestTheBufferAgreesWithAPlainString(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		versions := []string{someText().Draw(t, "text")}
		now := 0
		b := New(versions[0])
		t.Repeat(map[string]func(*rapid.T){
			"edit": func(t *rapid.T) {
				want := versions[now]
				cuts := rapid.SliceOfN(rapid.IntRange(0, len(want)), 2, 6).Draw(t, "cuts")
				slices.Sort(cuts)
				var edits []Edit
				for i := 1; i < len(cuts); i += 2 {
					edits = append(edits, Replace(cuts[i-1], cuts[i], someText().Draw(t, "new")))
				}
				changes := false
				for _, edit := range slices.Backward(edits) {
					changes = changes || want[edit.From:edit.To] != edit.Text
					want = want[:edit.From] + edit.Text + want[edit.To:]
				}
				b.Apply(Alone, edits...)
				if changes {
					now++
					versions = append(versions[:now], want)
				}
			},
			"select": func(t *rapid.T) {
				b.Select(rapid.IntRange(-2, 60).Draw(t, "anchor"), rapid.IntRange(-2, 60).Draw(t, "caret"))
			},
			"undo": func(*rapid.T) {
				b.Undo()
				now = max(now-1, 0)
			},
			"redo": func(*rapid.T) {
				b.Redo()
				now = min(now+1, len(versions)-1)
			},
			"": func(t *rapid.T) { checkAgainst(t, b, versions[now]) },
		})
	})
}

func checkAgainst(t *rapid.T, b *Buffer, want string) {
	lines := strings.Split(want, "\n")
	if b.Text() != want || b.Lines() != len(lines) {
		t.Fatalf("%d lines of %q, want %q", b.Lines(), b.Text(), want)
	}
	for i, line := range lines {
		if b.Line(i) != line {
			t.Fatalf("line %d of %q is %q", i, want, b.Line(i))
		}
	}
	stops := boundaries(want)
	if s := b.Selection(); !slices.Contains(stops, s.Anchor) || !slices.Contains(stops, s.Caret) {
		t.Fatalf("the selection %v splits a character of %q", s, want)
	}
	for i, at := range stops {
		before, after := stops[max(i-1, 0)], stops[min(i+1, len(stops)-1)]
		if b.Previous(at) != before || b.Next(at) != after || b.LineAt(at) != strings.Count(want[:at], "\n") {
			t.Fatalf("around %d of %q are %d and %d, in line %d", at, want, b.Previous(at), b.Next(at), b.LineAt(at))
		}
		left, right := b.PreviousWord(at), b.NextWord(at)
		if left > before || right < after || !slices.Contains(stops, left) || !slices.Contains(stops, right) {
			t.Fatalf("the words around %d of %q reach from %d to %d", at, want, left, right)
		}
	}
}

func TestGroupedChangesAreUndoneAndRedoneWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first := someText().Draw(t, "text")
		b := New(first)
		for range 12 {
			if rapid.Bool().Draw(t, "move") {
				b.Select(rapid.IntRange(0, 40).Draw(t, "anchor"), rapid.IntRange(0, 40).Draw(t, "caret"))
			}
			group := rapid.SampledFrom([]Group{Alone, Typing, Typing, Erasing}).Draw(t, "group")
			b.Put(group, Edit{Span: b.Selection().Span(), Text: someText().Draw(t, "new")})
		}
		last := b.Text()
		for b.CanUndo() {
			b.Undo()
		}
		checkAgainst(t, b, first)
		for b.CanRedo() {
			b.Redo()
		}
		checkAgainst(t, b, last)
	})
}

func TestTheOldestHistoryIsForgotten(t *testing.T) {
	b := New("")
	for i := range 100 {
		b.Put(Alone, Replace(0, len(b.Text()), strings.Repeat(string(rune('a'+i%2)), 1<<20)))
	}
	if steps := len(b.history.undos); steps < 60 || steps > 64 {
		t.Errorf("%d steps of 1 MiB are kept", steps)
	}
}

func TestFindIgnoresCaseUnlessAsked(t *testing.T) {
	b := New("İ\xff Dig dig ЁЖ ёж aaa")
	for _, test := range []struct {
		wanted    string
		matchCase bool
		found     string
	}{
		{wanted: "DIG", found: "Dig dig"},
		{wanted: "dig", matchCase: true, found: "dig"},
		{wanted: "ёЖ", found: "ЁЖ ёж"},
		{wanted: "aa", found: "aa"},
		{wanted: "", found: ""},
	} {
		var found []string
		for _, span := range b.Find(test.wanted, test.matchCase) {
			found = append(found, b.Slice(span))
		}
		if got := strings.Join(found, " "); got != test.found {
			t.Errorf("%q finds %q, want %q", test.wanted, got, test.found)
		}
	}
}
