package explain

// Purpose says why decisions are being made again, and so what is to be kept of them.
type Purpose uint8

// The purposes.
const (
	// Explaining keeps all there is to know of one decision.
	Explaining Purpose = iota
	// Marking keeps what is drawn.
	Marking
	// Counting keeps the Costs.
	Counting
)

// MaxMarksAtOnce is the most marks that are kept of many decisions.
const MaxMarksAtOnce = 100_000

// LineCost is the work of one line. Its steps leave out those of the functions that it calls.
type LineCost struct{ Runs, Steps int }

// Costs holds the work of each line, by its number.
type Costs []LineCost

// Of returns the cost of a line.
func (c Costs) Of(line int) LineCost {
	if line < 0 || line >= len(c) {
		return LineCost{}
	}
	return c[line]
}

// Add adds to the cost of a line.
func (c *Costs) Add(line int, cost LineCost) {
	if line >= len(*c) {
		*c = append(*c, make(Costs, line+1-len(*c))...)
	}
	(*c)[line].Runs += cost.Runs
	(*c)[line].Steps += cost.Steps
}

// Runs returns how often each line ran, for those that did.
func (c Costs) Runs() map[int]int {
	runs := map[int]int{}
	for line, cost := range c {
		if cost.Runs > 0 {
			runs[line] = cost.Runs
		}
	}
	return runs
}
