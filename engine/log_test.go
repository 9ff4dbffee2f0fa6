package engine_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/wire"
)

func errorAt(line, turn int, text string) engine.LogEntry {
	return engine.LogEntry{
		Kind:  engine.Failed,
		Turn:  turn,
		Robot: 1,
		Text:  text,
		Place: engine.Place{File: "bot.star", Line: line, Column: 1},
	}
}

func TestLogIsBoundedAndPrintingHidesNoError(t *testing.T) {
	var log, copied engine.Log
	for turn := range 5000 {
		log.Add(engine.LogEntry{Turn: turn, Text: strings.Repeat("é", 900)})
	}
	last := log.Entries[len(log.Entries)-1].Turn
	log.Add(engine.LogEntry{Kind: engine.Failed, Text: "first"})
	log.Add(engine.LogEntry{Kind: engine.Failed, Text: "second"})
	size := 0
	for _, entry := range log.Entries {
		size += len(entry.Text)
		copied.Add(entry)
	}
	if size > engine.MaxLogBytes+engine.MaxLogLine || log.FirstError().Text != "first" {
		t.Errorf("%d bytes, first error %q", size, log.FirstError().Text)
	}
	if !log.Complete(engine.Printed, last-1) || log.Complete(engine.Printed, last) || !log.Complete(engine.Failed, 5000) {
		t.Errorf("the log doesn't know that it filled in turn %d", last)
	}
	if !reflect.DeepEqual(copied.Snapshot(), log.Snapshot()) {
		t.Error("a copy of the log differs")
	}
}

func TestAFrequentErrorNeverHidesARareOne(t *testing.T) {
	for name, frequent := range map[string]func(int) string{
		"the same":       func(int) string { return "division by zero" },
		"other numbers":  func(n int) string { return fmt.Sprintf("index %d out of range [-2:1]", 50-n) },
		"other keys":     func(n int) string { return fmt.Sprintf(`key "%c\"" not in dict`, 'a'+n%26) },
		"other wordings": func(n int) string { return "fail: " + strings.Repeat("x", n%900) },
	} {
		var log engine.Log
		const times = 100_000
		for n := range times {
			log.Add(errorAt(2, n, frequent(n)))
		}
		log.Add(errorAt(9, times, "too many steps"))
		counted := log.Unlisted
		for _, distinct := range log.Errors {
			counted += distinct.Count
		}
		rare := log.Errors[len(log.Errors)-1]
		if counted != times+1 || rare != (engine.CountedError{LogEntry: errorAt(9, times, "too many steps"), Count: 1}) {
			t.Errorf("%s: counted %d, and the last is %+v", name, counted, rare)
		}
		if name != "other wordings" && len(log.Errors) != 2 {
			t.Errorf("%s: %d distinct errors", name, len(log.Errors))
		}
		for _, entry := range log.Entries {
			if entry.Text != frequent(entry.Turn) {
				t.Fatalf("%s: the error of turn %d became %q", name, entry.Turn, entry.Text)
			}
		}
		if log.Complete(engine.Failed, times) {
			t.Errorf("%s: the log claims to have every error", name)
		}
	}
}

func TestALogIsReadAsItWasWritten(t *testing.T) {
	var log, received engine.Log
	for turn := range 3000 {
		entry := errorAt(turn%7, turn, strings.Repeat("x", 400*(turn%3)))
		entry.Kind = engine.LogKind(turn % 2)
		entry.Hint = strings.Repeat("h", 500)
		entry.Chain = engine.NewChain(make([]engine.Call, turn%20))
		log.Add(entry)
	}
	r := wire.NewReader(wire.AppendLog(nil, &log))
	r.Log(&received)
	if r.Finish() != nil {
		t.Fatal(r.Err())
	}
	if !log.Full(engine.Failed) || !reflect.DeepEqual(received.Snapshot(), log.Snapshot()) {
		t.Error("the log that was received differs")
	}
}

func TestAHashIgnoresHowATextWasSaved(t *testing.T) {
	hash := func(text string) engine.Hash { return engine.Source{Path: "x", Text: text}.Hash() }
	if plain := hash("a\nb\n"); !plain.Valid() || plain != hash("\uFEFFa\r\nb\r\n") || plain == hash("a\nc\n") {
		t.Errorf("got %s", plain)
	}
	if hash("\x00asm\r\n") == hash("\x00asm\n") || (engine.Source{}).Hash() != "" || engine.Hash(strings.Repeat("../a", 16)).Valid() {
		t.Error("a module, a Go bot or a path has the wrong hash")
	}
}
