package strategy

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
)

func TestReferenceHasEveryWord(t *testing.T) {
	words := new(checker).vocabulary()
	slices.Sort(words)
	if listed := Reference().Names(""); !slices.Equal(listed, words) {
		t.Errorf("the reference has\n%v\nand the language\n%v", listed, words)
	}
}

func TestCheck(t *testing.T) {
	check := func(text string) []engine.Mistake { return Check(engine.Source{Path: "a.strategy", Text: text}) }
	want := []engine.Mistake{{Line: 2, Column: 12, EndColumn: 16, Message: "ruch is not defined; did you mean rich?"}}
	if got := check("rich = ConstBool True\nbot = IfRP ruch bot bot"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := check("```haskell\nDefaultRepresentation TDig\n```"); len(got) != 1 || !strings.Contains(got[0].Message, "code fence") {
		t.Errorf("got %+v", got)
	}
	if got := check(Starter); got != nil {
		t.Errorf("got %+v", got)
	}
}
