package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// Rand is a small seeded generator (SplitMix64). Its numbers are the same on
// every platform and in every version of Go, which saved seeds depend on.
type Rand struct{ state uint64 }

// NewRand returns the stream of a seed for one purpose, such as "map". The
// derivation is one-way, so no stream gives away the seed or another stream.
func NewRand(seed uint64, purpose string) Rand {
	var room [64]byte
	sum := sha256.Sum256(append(binary.LittleEndian.AppendUint64(room[:0], seed), purpose...))
	return Rand{binary.LittleEndian.Uint64(sum[:])}
}

// Fork returns an independent stream for key, and leaves r as it is.
func (r Rand) Fork(key uint64) Rand { return Rand{Mix(r.state ^ Mix(key))} }

// Uint64 returns the next 64 bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9E3779B97F4A7C15
	return Mix(r.state)
}

// IntN returns a number from 0 to n-1. n must be positive.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Dir returns one of the four directions.
func (r *Rand) Dir() Dir { return Dir(r.Uint64() >> 62) }

// Shuffle puts items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// Mix scrambles the bits of x; it serves as a cheap hash.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// MaxSeed is the largest seed. It leaves room to count upward while every
// seed stays exact in JSON and in a spreadsheet.
const MaxSeed = 99_999_999_999_999

// RandomSeed picks a fresh seed: too many for a bot to try, yet short enough to copy.
func RandomSeed() uint64 { return 1 + rand.Uint64N(999_999_999_999) }
