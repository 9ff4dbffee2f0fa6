package wasm

import (
	"sync"

	"regolith/engine"
	"regolith/engine/wasm"
	"regolith/rover"
)

// gameInterface is what a module can call. The manual's page on WebAssembly describes each function.
var gameInterface = sync.OnceValue(func() *wasm.Interface[*vehicle] {
	plain := func(action rover.Action) func(*vehicle, *wasm.Call) {
		return func(v *vehicle, c *wasm.Call) { v.act(c, action) }
	}
	return &wasm.Interface[*vehicle]{Arena: engine.Rover, Version: 1, Entry: "drive", Functions: []wasm.Function[*vehicle]{
		{Name: "rover", Signature: "(i32)", Call: (*vehicle).describe},
		{Name: "random", Signature: "(i64) i64", Call: (*vehicle).random},
		{Name: "sense", Signature: "(i32) i32", Call: (*vehicle).sense},
		{Name: "move", Signature: "(i32) i32", Call: (*vehicle).move},
		{Name: "sample", Signature: "() i32", Call: (*vehicle).sample},
		{Name: "process", Signature: "()", Call: plain(rover.Process)},
		{Name: "transmit", Signature: "()", Call: plain(rover.Transmit)},
		{Name: "charge", Signature: "()", Call: plain(rover.Charge)},
		{Name: "path", Signature: "(i32, i32, i32, i32, i32, i32, i32, i32, i32) i32", Call: findPath},

		{Name: "mark", Signature: "(i32, i32, i32)", Call: (*vehicle).mark},
		{Name: "line", Signature: "(i32, i32, i32, i32, i32)", Call: (*vehicle).line},
		{Name: "label", Signature: "(i32, i32, i32)", Call: (*vehicle).label},
	}}
})
