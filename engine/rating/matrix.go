package rating

import (
	"math"
	"slices"

	"regolith/engine/stats"
)

// The libraries' linear algebra is not used here, since its digits differ by processor.

func newMatrix(size int) [][]float64 {
	return slices.Collect(slices.Chunk(make([]float64, size*size), size))
}

func dot(a, b []float64) float64 {
	sum := 0.0
	for i, x := range a {
		sum += stats.Mul(x, b[i])
	}
	return sum
}

// factors is Cholesky's lower triangle of a matrix.
type factors [][]float64

// factor overwrites a symmetric, positive definite matrix.
func factor(matrix [][]float64) factors {
	for i, row := range matrix {
		for j := range i {
			row[j] = (row[j] - dot(row[:j], matrix[j])) / matrix[j][j]
		}
		row[i] = math.Sqrt(row[i] - dot(row[:i], row))
	}
	return matrix
}

// solve replaces a vector by the one that the matrix turns into it.
func (f factors) solve(vector []float64) {
	for i, row := range f {
		vector[i] = (vector[i] - dot(row[:i], vector)) / row[i]
	}
	for i, row := range slices.Backward(f) {
		vector[i] /= row[i]
		for j := range i {
			vector[j] -= stats.Mul(row[j], vector[i])
		}
	}
}

func (f factors) inverse() [][]float64 {
	inverse := newMatrix(len(f))
	for i, row := range inverse {
		row[i] = 1
		f.solve(row)
	}
	return inverse
}
