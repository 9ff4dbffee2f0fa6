package wasm

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ianlancetaylor/demangle"

	"regolith/engine"
	"regolith/engine/wasm/rewrite"
	"regolith/engine/words"
)

// Error is something that went wrong in a module.
type Error struct {
	engine.LogEntry
	// OutOfSteps tells that the module wanted more than it was granted.
	OutOfSteps bool
}

// Error gives the place, the text and the hint on one line.
func (e *Error) Error() string { return e.Message() }

// Entry returns the error as a bot's log keeps it.
func (e *Error) Entry() engine.LogEntry { return e.LogEntry }

// diagnose says why a run failed. It returns nil for one that the game stopped.
func (in *Instance[H]) diagnose(err error) *Error {
	if errors.Is(err, errStopped) {
		return nil
	}
	failure, explained := errors.AsType[*Error](err)
	switch {
	case explained:
	case in.call.fuelLeft() < 0:
		failure = &Error{OutOfSteps: true}
		failure.Text = "out of fuel: the limit is " + words.Count(in.call.granted, "step")
	case in.depth.Get() > rewrite.MaxDepth:
		failure = new(Error)
		failure.Text = fmt.Sprintf("calls are nested too deeply: the limit is %s", words.Number(rewrite.MaxDepth))
	default:
		failure = new(Error)
		failure.Text = trapText(err)
	}
	if in.call.memory.refused {
		failure.Hint = fmt.Sprintf("it had just been refused more memory; the limit is %d MiB", rewrite.MaxMemory>>20)
	}
	if failure.File == words.Base(in.module.path) {
		failure.File = in.module.path
	}
	// A module that knows its line has come through its language's code for panics, which would only clutter the chain.
	if failure.Line == 0 {
		failure.Place = engine.Place{File: in.module.path}
		calls := in.module.callsIn(err)
		failure.Chain = engine.NewChain(calls)
		if len(calls) == 1 { // A longer chain is shown by the entry itself.
			failure.Text = words.Shorten(failure.Text, engine.MaxLogLine/2) + "; in " + calls[0].Function
		}
	}
	failure.LogEntry = failure.Trimmed()
	return failure
}

// trapText words the cause of a trap.
func trapText(err error) string {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	switch text := err.Error(); text {
	case "unreachable":
		return "the module aborted, or reached code that it should never reach"
	case "out of bounds memory access":
		return "an address is outside the memory"
	case "invalid table access", "indirect call type mismatch":
		return "a call through a pointer that is no such function"
	case "integer divide by zero":
		return "division by zero"
	default:
		return text
	}
}

// wazero tells the calls that led to a trap only as text. Since the rewritten module has no names, each is a line with an index.
var framePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\t\.\$(\d+)\(`) })

// callsIn returns the module's own functions that were running at an error, innermost first, and a recursive one once.
func (m *Module[H]) callsIn(err error) []engine.Call {
	const heading, mostCalls = "wasm stack trace:", 8
	if err == nil {
		return nil
	}
	var calls []engine.Call
	text := err.Error()
	for line := range strings.Lines(text[max(strings.LastIndex(text, heading), 0):]) {
		match := framePattern().FindStringSubmatch(line)
		if match == nil {
			continue
		}
		index, _ := strconv.Atoi(match[1])
		if index >= len(m.decoded.Imports) && !m.decoded.Added(uint32(index)) {
			calls = append(calls, engine.Call{Function: m.nameOf(uint32(index))})
		}
	}
	if own := slices.DeleteFunc(slices.Clone(calls), isLibrary); len(own) > 0 {
		calls = own
	}
	calls = slices.Compact(calls)
	return calls[:min(len(calls), mostCalls)]
}

// isLibrary reports whether a function is one of a language's own, and so says little about a bot.
func isLibrary(call engine.Call) bool {
	prefixes := []string{"runtime.", "std::", "core::", "alloc::", "__", "wasm_"}
	return slices.ContainsFunc(
		prefixes,
		func(prefix string) bool { return strings.HasPrefix(strings.TrimPrefix(call.Function, "<"), prefix) },
	)
}

// plainName returns a function's name as its source has it, where the compiler has encoded that.
func plainName(name string) string {
	const longestEncoded, longestPower, longest = 2000, 7, 100
	name = demangle.Filter(
		words.Shorten(name, longestEncoded),
		demangle.NoParams,
		demangle.NoTemplateParams,
		demangle.MaxLength(longestPower),
	)
	return words.Printable(words.Shorten(name, longest))
}
