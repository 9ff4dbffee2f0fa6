package reference

func mathModule() Group {
	return Group{Title: "math.", Owner: "math", Names: []Name{
		{Signature: "sqrt(x)", Help: "The square root."},
		{Signature: "isqrt(n)", Help: "The square root of a whole number, rounded down."},
		{Signature: "hypot(x, y)", Help: "The length of a straight line that goes `x` across and `y` up."},
		{Signature: "dist(p, q)", Help: "The length of a straight line between two points, such as `(0, 0)` and `(3, 4)`."},
		{Signature: "floor(x)", Help: "The whole number at or below `x`."},
		{Signature: "ceil(x)", Help: "The whole number at or above `x`."},
		{Signature: "trunc(x)", Help: "The whole number that is left when the fraction is dropped."},
		{Signature: "fabs(x)", Help: "The number without its minus sign, as a float."},
		{Signature: "copysign(x, y)", Help: "The size of `x` with the sign of `y`."},
		{Signature: "fmod(x, y)", Help: "The remainder of `x` divided by `y`, with the sign of `x`."},
		{Signature: "fsum(items)", Help: "The sum of floats, rounded only once."},
		{Signature: "prod(items, start = 1)", Help: "All the items multiplied together."},
		{Signature: "gcd(a, b)", Help: "The largest whole number that divides them all."},
		{Signature: "lcm(a, b)", Help: "The smallest whole number that they all divide."},
		{Signature: "factorial(n)", Help: "1 × 2 × … × `n`."},
		{Signature: "comb(n, k)", Help: "How many ways there are to choose `k` things of `n`."},
		{Signature: "perm(n, k)", Help: "How many ways there are to choose `k` things of `n`, if their order matters."},
		{Signature: "pow(x, y)", Help: "`x` to the power `y`, as a float."},
		{Signature: "exp(x)", Help: "`math.e` to the power `x`."},
		{Signature: "log(x, base = math.e)", Help: "The power of `base` that gives `x`."},
		{Signature: "log2(x)", Help: "The power of 2 that gives `x`."},
		{Signature: "log10(x)", Help: "The power of 10 that gives `x`."},
		{Signature: "sin(x)", Help: "The sine of an angle in radians."},
		{Signature: "cos(x)", Help: "The cosine of an angle in radians."},
		{Signature: "tan(x)", Help: "The tangent of an angle in radians."},
		{Signature: "asin(x)", Help: "The angle whose sine is `x`."},
		{Signature: "acos(x)", Help: "The angle whose cosine is `x`."},
		{Signature: "atan(x)", Help: "The angle whose tangent is `x`."},
		{Signature: "atan2(y, x)", Help: "The angle of a line that goes `x` across and `y` up, from −π to π."},
		{Signature: "tanh(x)", Help: "Squashes any number to between −1 and 1."},
		{Signature: "degrees(x)", Help: "An angle in radians, turned into degrees."},
		{Signature: "radians(x)", Help: "An angle in degrees, turned into radians."},
		{Signature: "isclose(a, b, rel_tol = 1e-9, abs_tol = 0)", Help: "Whether two floats are equal but for rounding.", Gives: Bool},
		{Signature: "isfinite(x)", Help: "Whether `x` is an ordinary number.", Gives: Bool},
		{Signature: "isinf(x)", Help: "Whether `x` is `math.inf` or `-math.inf`.", Gives: Bool},
		{Signature: "isnan(x)", Help: "Whether `x` is `math.nan`.", Gives: Bool},
		{Signature: "pi", Help: "π, about 3.14159: half a turn, in radians."},
		{Signature: "tau", Help: "2π: a whole turn, in radians."},
		{Signature: "e", Help: "About 2.71828."},
		{Signature: "inf", Help: "Infinity, which is larger than every number."},
		{Signature: "nan", Help: "The float that stands for \"not a number\"."},
	}}
}

func jsonModule() Group {
	return Group{Title: "json.", Owner: "json", Names: []Name{
		{
			Signature: "dumps(value, separators = None, indent = None, sort_keys = False, ensure_ascii = True)",
			Gives:     "string",
			Help:      "Lists, tuples, dicts, strings and numbers as text, for a drive or a message. `separators = (\",\", \":\")` leaves out the spaces.",
		},
		{
			Signature: "loads(text, default)",
			Help: "The value that `dumps` wrote, with lists for its tuples and strings for its keys. " +
				"Other text is an error, unless you give a `default` to get instead.",
		},
	}}
}

func heapModule() Group {
	return Group{Title: "heapq.", Owner: "heapq", Names: []Name{
		{Signature: "heappush(heap, item)", Help: "Adds an item to a heap, which starts as `[]`. Its smallest item is always `heap[0]`."},
		{Signature: "heappop(heap)", Help: "Takes out the smallest item, and gives it."},
		{Signature: "heapify(items)", Help: "Rearranges any list into a heap."},
	}}
}
