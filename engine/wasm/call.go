package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/tetratelabs/wazero/api"

	"regolith/engine"
	"regolith/engine/explain"
	"regolith/engine/settings"
	"regolith/engine/wasm/rewrite"
)

// Call is a module's call of one of the game's functions. Arguments are counted from 0.
// A method that finds a mistake, or no fuel, ends the module's run and doesn't return.
type Call struct {
	function string
	// stack has the arguments, and takes the result.
	stack  []uint64
	memory *memory
	// counter is the module's fuel. Reaching it is slow, so what the game's functions cost is owed until there is enough to settle.
	counter       api.MutableGlobal
	owed, granted int
	settings      settings.Values
	print         func(line string)
	// line is the start of one that is being printed in pieces.
	line []byte
}

// The panics that end a run, besides an *Error.
var (
	errNoFuel  = errors.New("no fuel")
	errStopped = errors.New("stopped")
)

// Int returns an argument that is an i32.
func (c *Call) Int(arg int) int { return int(int32(c.stack[arg])) }

// Long returns an argument that is an i64.
func (c *Call) Long(arg int) int { return int(int64(c.stack[arg])) }

// Unsigned returns an argument that is an address or a size.
func (c *Call) Unsigned(arg int) int { return int(uint32(c.stack[arg])) }

// Dir returns an argument that is a direction.
func (c *Call) Dir(arg int) engine.Dir {
	dir := c.Int(arg)
	if dir < 0 || dir >= len(engine.Dirs) {
		c.Fail("%d is no direction", dir)
	}
	return engine.Dirs[dir]
}

// Count returns an argument that is an i64, and must be above 0.
func (c *Call) Count(arg int) int {
	if c.Long(arg) < 1 {
		c.Fail("n must be at least 1, not %d", c.Long(arg))
	}
	return c.Long(arg)
}

// Colour returns an argument that is the colour of a mark.
func (c *Call) Colour(arg int) explain.Colour { return explain.Colour(c.stack[arg]) }

// Bytes returns the memory that two arguments, an address and a size, stand for. It is valid during the call.
func (c *Call) Bytes(arg int) []byte { return c.read(c.Unsigned(arg), c.Unsigned(arg+1)) }

// Text is a copy of Bytes.
func (c *Call) Text(arg int) string { return string(c.Bytes(arg)) }

// Peek returns so many bytes at the address in an argument, and leaves it to the caller to charge for those that it reads.
func (c *Call) Peek(arg, size int) []byte { return c.locate(c.Unsigned(arg), size) }

func (c *Call) read(address, size int) []byte {
	found := c.locate(address, size)
	c.Charge(size)
	return found
}

func (c *Call) locate(address, size int) []byte {
	seen := c.memory.bytes()
	if size == 0 {
		return nil
	}
	if address+size > len(seen) {
		c.Fail("it was given %d bytes at address %d, which is outside the memory", size, address)
	}
	return seen[address : address+size]
}

// Buffer returns so many bytes at the address in an argument, to be written during the call.
func (c *Call) Buffer(arg, size int) []byte {
	buffer := c.read(c.Unsigned(arg), size)
	if size > 0 {
		c.memory.mark(c.Unsigned(arg), size)
	}
	return buffer
}

// WriteLongs writes numbers as i64s, at the address in an argument.
func (c *Call) WriteLongs(arg int, numbers ...int) {
	buffer := c.Buffer(arg, 8*len(numbers))
	for i, n := range numbers {
		binary.LittleEndian.PutUint64(buffer[8*i:], uint64(n))
	}
}

// ReturnText writes as much of a text as fits where two arguments say, an address and a size, and returns its whole size.
func (c *Call) ReturnText(arg int, text string) {
	copy(c.Buffer(arg, min(len(text), c.Unsigned(arg+1))), text)
	c.Return(len(text))
}

// Return sets the result, which takes the place of argument 0.
func (c *Call) Return(result int) { c.stack[0] = uint64(result) }

// ReturnBool sets the result to 1 or 0.
func (c *Call) ReturnBool(result bool) {
	c.stack[0] = 0
	if result {
		c.stack[0] = 1
	}
}

// Fail ends the run with a mistake in the call.
func (c *Call) Fail(format string, args ...any) {
	panic(&Error{LogEntry: engine.LogEntry{Text: c.function + ": " + fmt.Sprintf(format, args...)}})
}

// Stop ends the run as if the entry had returned.
func (c *Call) Stop() {
	c.Settle()
	panic(errStopped)
}

// Charge takes fuel for work that is about to be done.
func (c *Call) Charge(fuel int) {
	const mostOwed = 200 * FuelPerStep
	c.owed += fuel
	if c.owed > mostOwed {
		c.Settle()
	}
}

// Settle ends the run if its fuel has run out. A function calls it before it does what can't be undone.
func (c *Call) Settle() {
	counted := int(int32(c.counter.Get()))
	// Work that there is no fuel for isn't done, so it isn't charged either.
	left := max(counted-c.owed, min(counted, -1))
	c.owed = 0
	c.counter.Set(uint64(left))
	if left < 0 {
		panic(errNoFuel)
	}
}

func (c *Call) fuelLeft() int { return int(int32(c.counter.Get())) - c.owed }

// ChargeCopy is Charge for copying so many bytes.
func (c *Call) ChargeCopy(size int) { c.Charge(size / rewrite.BytesPerFuel) }

// Grant gives the module steps afresh.
func (c *Call) Grant(steps int) {
	c.granted = steps
	c.owed = 0
	c.counter.Set(uint64(steps * FuelPerStep))
}

// Steps returns those taken since the last Grant, rounded up.
func (c *Call) Steps() int {
	return (c.granted*FuelPerStep - c.fuelLeft() + FuelPerStep - 1) / FuelPerStep
}

// write prints each line that a text ends, and keeps the rest.
func (c *Call) write(text []byte) {
	for piece := range bytes.Lines(text) {
		if line, ended := bytes.CutSuffix(piece, []byte("\n")); ended {
			c.printLine(line)
		} else {
			c.keep(piece)
		}
	}
}

// keep adds to the line, up to a little more than a log keeps, so that the log still shows that it was cut.
func (c *Call) keep(text []byte) {
	c.line = append(c.line, text[:min(len(text), engine.MaxLogLine+1-len(c.line))]...)
}

func (c *Call) printLine(end []byte) {
	c.Charge(lineFuel)
	c.keep(end)
	c.print(string(c.line))
	c.line = c.line[:0]
}

// endLine prints a line that was begun and not ended.
func (c *Call) endLine() {
	if len(c.line) > 0 {
		c.print(string(c.line))
		c.line = c.line[:0]
	}
}
