package wasm

import (
	"encoding/binary"
	"strings"

	"regolith/engine"
)

// wasiModule is what the standard libraries of C and Go import from. It is answered here, and reaches
// nothing: output is printed to the bot's log, the clock stands still, and there are no files or sockets.
const wasiModule = "wasi_snapshot_preview1"

// WASI's numbers for errors.
const (
	wasiSuccess      = 0
	wasiBadFile      = 8
	wasiNotSupported = 58
)

func wasiFunctions[H Host]() []Function[H] {
	var functions []Function[H]
	// Each letter of params is a type: i for i32, and l for i64.
	add := func(names, params string, answer func(*Call) int) {
		types := strings.NewReplacer("i", "i32, ", "l", "i64, ").Replace(params)
		signature := "(" + strings.TrimSuffix(types, ", ") + ") i32"
		for name := range strings.FieldsSeq(names) {
			functions = append(functions, Function[H]{Name: name, Signature: signature, Call: func(_ H, c *Call) { c.Return(answer(c)) }})
		}
	}
	succeed := func(*Call) int { return wasiSuccess }
	noFile := func(*Call) int { return wasiBadFile }

	add("fd_write", "iiii", writeOutput)
	add("fd_fdstat_get", "ii", describeOutput)
	add("args_sizes_get environ_sizes_get", "ii", func(c *Call) int {
		clear(c.Buffer(0, 4))
		clear(c.Buffer(1, 4))
		return wasiSuccess
	})
	add("args_get environ_get", "ii", succeed)
	add("sched_yield", "", succeed)
	add("clock_time_get", "ili", func(c *Call) int { return tellTime(c, 2) })
	add("clock_res_get", "ii", func(c *Call) int { return tellTime(c, 1) })
	add("random_get", "ii", fillEvenly)
	add("poll_oneoff", "iiii", func(c *Call) int {
		c.Fail("a bot can't sleep or wait")
		return wasiNotSupported
	})
	add("fd_close fd_datasync fd_sync proc_raise", "i", noFile)
	add("fd_fdstat_set_flags fd_filestat_get fd_prestat_get fd_renumber fd_tell sock_shutdown", "ii", noFile)
	add("fd_prestat_dir_name path_create_directory path_remove_directory path_unlink_file sock_accept", "iii", noFile)
	add("fd_read", "iiii", noFile)
	add("path_filestat_get path_symlink sock_send", "iiiii", noFile)
	add("path_readlink path_rename sock_recv", "iiiiii", noFile)
	add("path_link", "iiiiiii", noFile)
	add("fd_filestat_set_size", "il", noFile)
	add("fd_allocate fd_fdstat_set_rights", "ill", noFile)
	add("fd_advise fd_filestat_set_times", "illi", noFile)
	add("fd_seek", "ilii", noFile)
	add("fd_pread fd_pwrite fd_readdir", "iiili", noFile)
	add("path_filestat_set_times", "iiiilli", noFile)
	add("path_open", "iiiiillii", noFile)
	exit := func(_ H, c *Call) { c.Fail("the module exited, with status %d", c.Int(0)) }
	return append(functions, Function[H]{Name: "proc_exit", Signature: "(i32)", Call: exit})
}

func isOutput(file int) bool { return file == 1 || file == 2 }

func writeOutput(c *Call) int {
	const file, pieces, count, result = 0, 1, 2, 3
	const pieceBytes = 8 // an address and a size
	if !isOutput(c.Int(file)) {
		return wasiBadFile
	}
	written := 0
	for list := c.read(c.Unsigned(pieces), pieceBytes*c.Unsigned(count)); len(list) > 0; list = list[pieceBytes:] {
		text := c.read(int(binary.LittleEndian.Uint32(list)), int(binary.LittleEndian.Uint32(list[4:])))
		c.write(text)
		written += len(text)
	}
	binary.LittleEndian.PutUint32(c.Buffer(result, 4), uint32(written))
	return wasiSuccess
}

// describeOutput says that output is a terminal, so that C's library passes on each line as it ends.
func describeOutput(c *Call) int {
	const descriptionBytes, characterDevice = 24, 2
	if !isOutput(c.Int(0)) {
		return wasiBadFile
	}
	description := c.Buffer(1, descriptionBytes)
	clear(description)
	description[0] = characterDevice
	return wasiSuccess
}

// tellTime gives one second, since Go's runtime won't start at a time of 0.
func tellTime(c *Call, arg int) int {
	binary.LittleEndian.PutUint64(c.Buffer(arg, 8), 1e9)
	return wasiSuccess
}

// fillEvenly gives the same bytes every time. They are mixed, since libraries seed their hashes from them.
func fillEvenly(c *Call) int {
	random := engine.NewRand(0, wasiModule)
	buffer := c.Buffer(0, c.Unsigned(1))
	for i := range buffer {
		buffer[i] = byte(random.IntN(256))
	}
	return wasiSuccess
}
