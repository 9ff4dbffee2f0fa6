package stats

import "math"

// Count says how often a value came up.
type Count struct{ Value, Times int }

// Sample is whole numbers drawn independently. The same order gives the same digits.
type Sample []Count

// Size returns how many numbers were drawn.
func (s Sample) Size() int {
	size := 0
	for _, count := range s {
		size += count.Times
	}
	return size
}

// Mean returns the average, or 0 of an empty sample.
func (s Sample) Mean() float64 {
	sum := 0
	for _, count := range s {
		sum += count.Times * count.Value
	}
	return float64(sum) / float64(max(s.Size(), 1))
}

// SD returns the sample standard deviation, or 0 of fewer than two numbers.
func (s Sample) SD() float64 {
	squares, _ := s.moments()
	return math.Sqrt(squares / float64(max(s.Size()-1, 1)))
}

// moments returns the sums of the squares and of the cubes of the distances from the mean.
func (s Sample) moments() (squares, cubes float64) {
	mean := s.Mean()
	for _, count := range s {
		gap := float64(count.Value) - mean
		square := Mul(float64(count.Times), Square(gap))
		squares += square
		cubes += Mul(square, gap)
	}
	return squares, cubes
}

// Interval returns a 95% interval for the true mean of numbers that lie from
// least to most. One number gives none.
//
// Student's interval fails where a rare disaster has not come up yet. This is
// Gaffke's, which holds for any distribution: each end allows for one more
// number, as far out on its side as any can be.
func (s Sample) Interval(least, most int) (low, high Figure) {
	if s.Size() < 2 {
		return Figure{}, Figure{}
	}
	with := func(value int) Sample { return append(Sample{{Value: value, Times: 1}}, s...) }
	low = Known(max(with(least).quantile(-Z), float64(least)))
	high = Known(min(with(most).quantile(Z), float64(most)))
	return low, high
}

// quantile returns the quantile, z normal deviations out, of the sample's mean under evenly
// random weights. It is worked out from three moments, by Wilson and Hilferty's cube.
func (s Sample) quantile(z float64) float64 {
	size := float64(s.Size())
	squares, cubes := s.moments()
	if squares == 0 {
		return s.Mean()
	}
	variance := squares / size / (size + 1)
	deviation := math.Sqrt(variance)
	skew := 2 * cubes / size / (size + 1) / (size + 2) / variance / deviation
	base := z/6 - skew/36
	bend := Mul(skew, base)
	return s.Mean() + Mul(deviation, 2*base*(3+Mul(3, bend)+Square(bend)))
}
