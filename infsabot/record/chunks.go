package record

const chunkSize = 1 << 14

// chunks is a list that grows without copying what it holds, so it never needs memory for two of itself.
type chunks[T any] struct {
	chunks [][]T
	length int
}

func (c *chunks[T]) at(index int) *T { return &c.chunks[index/chunkSize][index%chunkSize] }

func (c *chunks[T]) append(item T) {
	if c.length == len(c.chunks)*chunkSize {
		// The first grows as it fills, to keep a small match small.
		c.chunks = append(c.chunks, make([]T, 0, min(c.length, chunkSize)))
	}
	last := &c.chunks[len(c.chunks)-1]
	*last = append(*last, item)
	c.length++
}
