package wasm

import (
	"bytes"

	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"regolith/engine/wasm/rewrite"
)

// memory is the real memory of an instance: the marks, and then what the module sees. wazero asks it for its bytes.
type memory struct {
	// buffer is all zeros past its length.
	buffer []byte
	real   api.Memory
	// limit is the most that the module may see, and refused tells that it has asked for more.
	limit   int
	refused bool
	// saved is what the module saw when it had started.
	saved []byte
	// shrinking makes the next Reallocate go back to the size of saved.
	shrinking bool
}

// Allocate makes the memory its own experimental.MemoryAllocator.
func (m *memory) Allocate(_, _ uint64) experimental.LinearMemory { return m }

// Reallocate returns the buffer at a new size, or nil to refuse.
func (m *memory) Reallocate(size uint64) []byte {
	switch most := uint64(rewrite.MarkBytes + m.limit); {
	case m.shrinking:
		size = uint64(rewrite.MarkBytes + len(m.saved))
	case size > most:
		m.refused = true
		return nil
	case size > uint64(cap(m.buffer)):
		m.buffer = append(make([]byte, 0, min(size+size/4, most)), m.buffer...)
	}
	m.buffer = m.buffer[:size]
	return m.buffer
}

// Free leaves the buffer to the garbage collector.
func (m *memory) Free() {}

// bytes returns what the module sees.
func (m *memory) bytes() []byte { return m.buffer[rewrite.MarkBytes:] }

func (m *memory) marks() []byte { return m.buffer[:len(m.bytes())/rewrite.ChunkBytes] }

// mark notes that the game writes a range.
func (m *memory) mark(address, size int) {
	for chunk := address / rewrite.ChunkBytes; chunk*rewrite.ChunkBytes < address+size; chunk++ {
		m.buffer[chunk] = 1
	}
}

func (m *memory) save() {
	m.saved = bytes.Clone(m.bytes())
	m.refused = false
	clear(m.marks())
}

// restore undoes every write and all growth since save.
func (m *memory) restore() {
	marks, seen := m.marks(), m.bytes()
	for chunk := 0; ; {
		skipped := bytes.IndexByte(marks[chunk:], 1)
		if skipped < 0 {
			break
		}
		chunk += skipped
		from := chunk * rewrite.ChunkBytes
		for ; chunk < len(marks) && marks[chunk] != 0; chunk++ {
			marks[chunk] = 0
		}
		written := seen[from:min(chunk*rewrite.ChunkBytes+rewrite.Spill, len(seen))]
		copied := copy(written, m.saved[min(from, len(m.saved)):])
		clear(written[copied:])
	}
	m.refused = false
	if len(seen) > len(m.saved) {
		m.shrink()
	}
}

// shrink takes back the module's growth. WebAssembly has no way to, but when wazero is asked to grow a
// memory, it takes as the new size that of the buffer that it is handed. A new instance would take a thousand times as long.
func (m *memory) shrink() {
	m.shrinking = true
	m.real.Grow(1)
	m.shrinking = false
	if int(m.real.Size()) != rewrite.MarkBytes+len(m.saved) {
		panic("wasm: this version of wazero doesn't let a memory shrink")
	}
}
