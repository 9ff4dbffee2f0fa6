// Package cache keeps the results of games on disk, so that none is played twice.
//
// Nothing depends on it: what can't be read is a miss, and what can't be
// written is dropped. Each Cache appends to files of its own, so any number of
// programs may share a folder, and every record has a checksum, so a write that
// was cut short loses only itself.
package cache

import (
	"crypto/sha256"
	"encoding/hex"
	"iter"
	"maps"
	"sync"

	"regolith/engine/wire"
)

// Key names a series of values, such as the matches of two bots. A number, such as the seed, picks one of them.
type Key [16]byte

// KeyOf returns the Key of all that decides a series.
func KeyOf(parts ...string) Key {
	var data []byte
	for _, part := range parts {
		data = wire.AppendBytes(data, part)
	}
	sum := sha256.Sum256(data)
	return Key(sum[:len(Key{})])
}

// Cache is safe for many goroutines. A nil Cache is empty and keeps nothing.
type Cache struct {
	stored map[Key]map[uint64][]byte

	mu     sync.Mutex
	writer writer
}

// Open reads what was kept in a folder under a scope, such as the rules, by this very build of the program.
// Any other build may have other built-in bots or another engine. It returns nil if folder is empty.
func Open(folder, scope string) *Cache {
	if folder == "" {
		return nil
	}
	program, err := programID()
	if err != nil {
		return nil
	}
	return openFor(program, folder, scope)
}

func openFor(program, folder, scope string) *Cache {
	prefix := KeyOf(program, scope)
	c := &Cache{stored: map[Key]map[uint64][]byte{}, writer: writer{folder: folder, prefix: hex.EncodeToString(prefix[:])}}
	for _, data := range readFiles(folder, c.writer.prefix) {
		for r := range records(data) {
			if c.stored[r.key] == nil {
				c.stored[r.key] = map[uint64][]byte{}
			}
			c.stored[r.key][r.number] = r.value
		}
	}
	return c
}

// Get returns a value that had been kept when the Cache was opened.
func (c *Cache) Get(key Key, number uint64) ([]byte, bool) {
	if c == nil {
		return nil, false
	}
	value, ok := c.stored[key][number]
	return value, ok
}

// Numbers returns those for which Get has a value, in no order.
func (c *Cache) Numbers(key Key) iter.Seq[uint64] {
	var series map[uint64][]byte
	if c != nil {
		series = c.stored[key]
	}
	return maps.Keys(series)
}

// Put keeps a value for the next Open, in place of any earlier one. It lasts even if the program is then killed.
func (c *Cache) Put(key Key, number uint64, value []byte) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.writer.write(record{key: key, number: number, value: value}.encode())
}

// Close lets go of the file that Put writes to.
func (c *Cache) Close() {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.writer.close()
}
