// Package wasm runs users' WebAssembly modules, for both arenas, within limits that are counted and never timed.
//
// An arena describes what its bots may call as an [Interface]. [Load] checks a module against that, has package
// rewrite add the limits, and compiles it with wazero. An [Instance] runs it, and can be put back as it was.
package wasm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"regolith/engine"
	"regolith/engine/wasm/rewrite"
	"regolith/engine/words"
)

const (
	// FuelPerStep is how much fuel counts as one of a script's steps. An instruction takes one unit.
	FuelPerStep = 20
	// MaxLoadSteps is the most that a module may take to start.
	MaxLoadSteps = 2_500_000
	// callFuel is the least that a call of the game costs. Each byte that is passed either way costs one more.
	callFuel = 2 * FuelPerStep
	// lineFuel is the cost of a printed line, besides its bytes.
	lineFuel = 5 * FuelPerStep
)

// Host is an arena's side of a decision.
type Host interface {
	// Print is given each line that the module prints.
	Print(line string)
}

// Function is one that modules may import.
type Function[H Host] struct {
	Name string
	// Signature is such as "(i32, i64) i32".
	Signature string
	Call      func(host H, call *Call)
}

// Interface is what an arena offers to modules, and asks of them.
type Interface[H Host] struct {
	Arena engine.Arena
	// Version rises whenever a function is added. None is ever changed or taken away.
	Version int
	// Entry names the function that a module must export. It takes and returns nothing.
	Entry string
	// Functions are those of the arena. They can be called only from Entry.
	Functions []Function[H]
}

// versionMark stands between the arena and the version, in the name that modules import from.
const versionMark = "_v"

// Module returns the name that modules import from, such as "rover_v1".
func (i *Interface[H]) Module() string {
	return string(i.Arena) + versionMark + strconv.Itoa(i.Version)
}

// All returns every function of the interface: those that both arenas have, and then the arena's own.
func (i *Interface[H]) All() []Function[H] { return slices.Concat(commonFunctions[H](), i.Functions) }

// commonFunctions can be called while a module starts, too.
func commonFunctions[H Host]() []Function[H] {
	return []Function[H]{
		{Name: "setting", Signature: "(i32, i32) i64", Call: func(_ H, c *Call) {
			name := c.Bytes(0)
			value, found := c.settings[string(name)]
			if !found {
				c.Fail("there is no setting %.60q", name)
			}
			c.Return(value)
		}},
		{Name: "steps_left", Signature: "() i32", Call: func(_ H, c *Call) { c.Return(max(c.fuelLeft(), 0) / FuelPerStep) }},
		{Name: "print", Signature: "(i32, i32)", Call: func(_ H, c *Call) { c.printLine(c.Bytes(0)) }},
		{Name: "fail", Signature: "(i32, i32, i32, i32, i32, i32)", Call: func(_ H, c *Call) {
			place := engine.Place{File: fileName(c.Bytes(2)), Line: max(c.Int(4), 0), Column: max(c.Int(5), 0)}
			panic(&Error{LogEntry: engine.LogEntry{Text: string(c.Bytes(0)), Place: place}})
		}},
	}
}

// fileName returns the name of a source file, as a module gives it, without its folders.
func fileName(path []byte) string {
	const longest = 100
	return words.Printable(words.Shorten(words.Base(string(path)), longest))
}

// resolve returns the function that an import asks for, and whether it is one of the arena's own.
func (i *Interface[H]) resolve(wanted rewrite.Import) (function Function[H], own bool, err error) {
	offered := i.All()
	if wanted.Module == wasiModule {
		offered = wasiFunctions[H]()
	} else if err := i.checkModule(wanted); err != nil {
		return function, false, err
	}
	at := slices.IndexFunc(offered, func(f Function[H]) bool { return f.Name == wanted.Name })
	if at < 0 {
		return function, false, fmt.Errorf("the module imports %.60q, which %s doesn't have", wanted.Name, wanted.Module)
	}
	function = offered[at]
	if got := wanted.Signature.String(); got != function.Signature {
		return function, false, fmt.Errorf("the module imports %s as %s, but it is %s", function.Name, got, function.Signature)
	}
	return function, wanted.Module != wasiModule && at >= len(offered)-len(i.Functions), nil
}

func (i *Interface[H]) checkModule(wanted rewrite.Import) error {
	arena, digits, _ := strings.Cut(wanted.Module, versionMark)
	version, err := strconv.Atoi(digits)
	switch {
	case err != nil || version < 1 || arena != string(engine.Rover) && arena != string(engine.Infsabot):
		return fmt.Errorf("the module imports %.60q from %.60q, but a bot can import only from %s and %s",
			wanted.Name, wanted.Module, i.Module(), wasiModule)
	case arena != string(i.Arena):
		return fmt.Errorf("the module is a bot for %s, not for %s", arena, i.Arena)
	case version > i.Version:
		return fmt.Errorf("the module was built for version %d of the interface, and this Regolith has version %d; get a newer Regolith",
			version, i.Version)
	}
	return nil
}
