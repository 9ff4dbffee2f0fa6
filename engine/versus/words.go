package versus

import (
	"fmt"
	"math"
	"strconv"

	"regolith/engine/words"
)

// Headline gives the verdict in a sentence.
func (r Report) Headline() string {
	both := r.Names[New] + " and " + r.Names[Old]
	switch {
	case r.Verdict != Unclear:
		return fmt.Sprintf("%s is %s than %s.", r.Names[New], r.Verdict, r.Names[Old])
	case r.Ending == SameCode:
		return both + " are the same bot."
	case r.Ending == Alike:
		return both + " play alike."
	case r.Ending == Forfeit:
		return both + " both forfeit."
	case r.Ending == Stopped:
		return "Stopped before the answer was clear."
	case r.Ending == Playing:
		return "It is too early to tell."
	}
	return fmt.Sprintf("It is unclear whether %s is better than %s.", r.Names[New], r.Names[Old])
}

// Size says how large the difference is, or can be.
func (r Report) Size() string {
	switch {
	case r.Ending == SameCode:
		return "There is nothing to compare."
	case r.Maps == 0:
		return "No map has been finished."
	case r.Ending == Forfeit:
		return "A bot that keeps running out of time or memory is put out, however well it plays."
	case r.Ending == Alike:
		return fmt.Sprintf("Nothing told them apart on %s, so whatever has changed never mattered there.", words.Count(r.Maps, "map"))
	}
	split := fmt.Sprintf("%s did better on %s of %s, and worse on %s.",
		r.Names[New], orNone(r.Better), words.Count(r.Maps, "map"), orNone(r.Worse))
	if !r.Low.Known {
		return split
	}
	return split + " " + r.edgeWords()
}

func (r Report) edgeWords() string {
	edge := r.amount(Figure(math.Abs(r.Edge)))
	low, high, direction := r.Low.Value, r.High.Value, "ahead"
	if r.Edge < 0 {
		low, high, direction = -high, -low, "behind"
	}
	switch {
	case r.Ending == Exact:
		return fmt.Sprintf("It is %s by %s on this map, and no seed would change that.", direction, edge)
	case r.Verdict != Unclear:
		return fmt.Sprintf("The difference looks %s: it is %s by %s a map, and in the long run by %s to %s.",
			r.bulk(), direction, edge, down(max(low, 0)), up(high))
	case low >= 0:
		return fmt.Sprintf("It is %s by %s a map, but the wins and losses point the other way.", direction, edge)
	}
	return fmt.Sprintf("In the long run it is at most %s a map ahead, and at most %s behind.", r.amount(up(r.High.Value)), up(-r.Low.Value))
}

func (r Report) amount(figure string) string {
	if figure == "1" {
		return "1 " + r.Scale.Unit
	}
	return figure + " " + r.Scale.Unit + "s"
}

func (r Report) bulk() string {
	switch size := math.Abs(r.Edge); {
	case size < r.Scale.Small:
		return "small"
	case size < r.Scale.Large:
		return "moderate"
	}
	return "large"
}

func orNone(n int) string {
	if n == 0 {
		return "none"
	}
	return words.Number(n)
}

// tenths is the figure below which decimals are shown.
const tenths = 10

// Figure writes a mean: a small one with a decimal, and a large one whole.
func Figure(value float64) string { return rounded(value, math.Round) }

// SignedFigure is Figure with a plus or a true minus sign.
func SignedFigure(value float64) string {
	switch size := Figure(math.Abs(value)); {
	case size == "0":
		return size
	case value < 0:
		return "−" + size
	default:
		return "+" + size
	}
}

// down and up round the ends of an interval outward.
func down(value float64) string { return rounded(value, math.Floor) }

func up(value float64) string { return rounded(value, math.Ceil) }

func rounded(value float64, round func(float64) float64) string {
	if math.Abs(value) < tenths {
		return strconv.FormatFloat(round(value*10)/10+0, 'f', -1, 64) // Adding 0 turns -0 into 0.
	}
	return words.Number(int(round(value)))
}

// WorstWords says where the new version did worst, and how each game went there.
func (r Report) WorstWords() string {
	return fmt.Sprintf("%s, %s %s and %s %s.", words.Capital(r.Worst.Place()), r.Names[New], r.Worst.New, r.Names[Old], r.Worst.Old)
}

// Change words a difference as a share of the old figure, such as "+40%".
func (d Difference) Change() string {
	const manyTimes = 3
	switch {
	case d.Old == 0:
		return "new"
	case d.New >= manyTimes*d.Old:
		return rounded(d.New/d.Old, math.Round) + " times"
	}
	return words.Signed(int(math.Round(100*(d.New-d.Old)/d.Old))) + "%"
}
