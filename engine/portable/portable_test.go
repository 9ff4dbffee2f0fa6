package portable_test

import (
	"math"
	"testing"

	"regolith/engine"
	"regolith/engine/portable"
)

type pair struct {
	name       string
	ours, goes func(x, y float64) float64
	// digest sums up the bits of every result. It was the same on amd64 and arm64, with and without fused multiplication.
	digest uint64
}

func unary(f func(float64) float64) func(x, _ float64) float64 {
	return func(x, _ float64) float64 { return f(x) }
}

func pairs() []pair {
	return []pair{
		{name: "exp", ours: unary(portable.Exp), goes: unary(math.Exp), digest: 0xd85b0e6192c953b2},
		{name: "tanh", ours: unary(portable.Tanh), goes: unary(math.Tanh), digest: 0x4c8a7c7c84dbf725},
		{name: "log", ours: unary(portable.Log), goes: unary(math.Log), digest: 0x2360d0ad2c575516},
		{name: "log2", ours: unary(portable.Log2), goes: unary(math.Log2), digest: 0xbbb608c3b6977818},
		{name: "log10", ours: unary(portable.Log10), goes: unary(math.Log10), digest: 0xcc556816f4f86ee2},
		{name: "sin", ours: unary(portable.Sin), goes: unary(math.Sin), digest: 0xeac166008d542d1},
		{name: "cos", ours: unary(portable.Cos), goes: unary(math.Cos), digest: 0x44c96c826556122c},
		{name: "tan", ours: unary(portable.Tan), goes: unary(math.Tan), digest: 0x150bf28da9a98d74},
		{name: "asin", ours: unary(portable.Asin), goes: unary(math.Asin), digest: 0x7af073c18ac955cf},
		{name: "acos", ours: unary(portable.Acos), goes: unary(math.Acos), digest: 0x86cc8f9cc2d42653},
		{name: "atan2", ours: portable.Atan2, goes: math.Atan2, digest: 0x2e6180c1bb965f32},
		{name: "pow", ours: portable.Pow, goes: math.Pow, digest: 0x5abf09b655bdc173},
		{name: "norm", ours: func(x, y float64) float64 { return portable.Norm(x, y) }, goes: math.Hypot, digest: 0x3528594af6743b6a},
	}
}

func TestResultsAreRightAndTheSameOnEveryProcessor(t *testing.T) {
	special := []float64{0, math.Copysign(0, -1), 1, -1, 2, -3, 0.5, 1e300, -1e-300, math.Inf(1), math.Inf(-1), math.NaN()}
	for _, p := range pairs() {
		random := engine.NewRand(1, p.name)
		draw := func() float64 {
			if random.IntN(10) == 0 {
				return special[random.IntN(len(special))]
			}
			return math.Ldexp(float64(random.IntN(1<<53)-1<<52), random.IntN(16)-60)
		}
		var digest uint64
		for range 3000 {
			x, y := draw(), draw()
			got, want := p.ours(x, y), p.goes(x, y)
			if got != want && !(math.Abs(got-want) <= 1e-11*math.Abs(want)+1e-310) && !(math.IsNaN(got) && math.IsNaN(want)) {
				t.Fatalf("%s(%v, %v) is %v, not %v", p.name, x, y, got, want)
			}
			if !math.IsNaN(got) {
				digest = engine.Mix(digest ^ math.Float64bits(got))
			}
		}
		if digest != p.digest {
			t.Errorf("the digest of %s is %#x", p.name, digest)
		}
	}
}

func TestExactResultsAreExact(t *testing.T) {
	for name, c := range map[string]struct{ got, want float64 }{
		"log10": {got: portable.Log10(1000), want: 3}, "log2": {got: portable.Log2(0x1p-40), want: -40},
		"pow": {got: portable.Pow(10, 22), want: 1e22}, "root": {got: portable.Pow(81, 0.25), want: 3},
		"odd": {got: portable.Pow(-3, 5), want: -243}, "e": {got: portable.Exp(1), want: math.E},
		"norm": {got: portable.Norm(2, 3, 6), want: 7}, "atan": {got: portable.Atan(1), want: math.Pi / 4},
		"sin π": {got: portable.Sin(math.Pi), want: 1.2246467991473532e-16}, "huge": {got: portable.Sin(1e22), want: -0.8522008497671888},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}
