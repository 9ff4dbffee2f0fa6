package wasm

import (
	"sync"

	"regolith/engine"
	"regolith/engine/wasm"
)

// gameInterface is what a module can call. The manual's page on WebAssembly describes each function.
var gameInterface = sync.OnceValue(func() *wasm.Interface[*robot] {
	return &wasm.Interface[*robot]{Arena: engine.Infsabot, Version: 1, Entry: "turn", Functions: []wasm.Function[*robot]{
		{Name: "me", Signature: "(i32)", Call: (*robot).describe},
		{Name: "random", Signature: "(i64) i64", Call: (*robot).random},
		{Name: "message", Signature: "(i32, i32, i32, i32) i32", Call: (*robot).message},
		{Name: "act", Signature: "(i32, i32, i64, i32, i32, i32)", Call: (*robot).act},

		{Name: "look", Signature: "(i32, i32, i32)", Call: look},
		{Name: "deposits", Signature: "(i32, i32) i32", Call: deposits},
		{Name: "robots", Signature: "(i32, i32) i32", Call: robots},
		{Name: "free_directions", Signature: "() i32", Call: freeDirections},
		{Name: "free_deposits", Signature: "(i32, i32) i32", Call: freeDeposits},
		{Name: "nearest_deposit", Signature: "(i32)", Call: nearestDeposit},
		{Name: "first_robot", Signature: "(i32, i32, i32)", Call: firstRobot},
		{Name: "strangers", Signature: "(i32, i32, i32, i32) i32", Call: strangers},
		{Name: "targets", Signature: "(i32, i32, i32, i32) i32", Call: targets},
		{Name: "step_towards", Signature: "(i32, i32) i32", Call: stepTowards},

		{Name: "drive_count", Signature: "() i32", Call: driveCount},
		{Name: "drive_key", Signature: "(i32, i32, i32) i32", Call: driveKey},
		{Name: "drive_get", Signature: "(i32, i32, i32, i32) i32", Call: driveGet},
		{Name: "drive_set", Signature: "(i32, i32, i32, i32)", Call: driveSet},
		{Name: "drive_remove", Signature: "(i32, i32)", Call: driveRemove},
		{Name: "child_drive_set", Signature: "(i32, i32, i32, i32)", Call: childDriveSet},

		{Name: "mark", Signature: "(i32, i32, i32)", Call: (*robot).mark},
		{Name: "line", Signature: "(i32, i32, i32, i32, i32)", Call: (*robot).line},
		{Name: "label", Signature: "(i32, i32, i32)", Call: (*robot).label},
	}}
})
