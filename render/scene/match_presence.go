package scene

import (
	"image"

	"regolith/infsabot"
)

// presence is each team's robots, spread over the ground around them. A lone robot has 1 where it stands.
type presence struct {
	overlay[[2]float32]
	spare [][2]float32
}

const (
	spreadPasses = 3
	// holding is the least presence that holds ground.
	holding = 0.2
	// reach is the most cells that a robot's presence is spread by.
	reach = 3 * spreadPasses
)

// survey measures presence over some squares, in cells of a side.
func (p *presence) survey(robots []infsabot.Robot, squares image.Rectangle, side int) {
	p.cover(squares, side)
	radius := max(reach/spreadPasses/side, 1)
	// Three passes of a box leave a bell whose top has this height, along each axis.
	top := float32(3*radius*radius + 3*radius + 1)
	weight := 1 / (top * top)
	for i := range robots {
		if at := robots[i].At(); at.In(squares) {
			p.under(at)[robots[i].Team&1] += weight
		}
	}
	p.spare = emptied(p.spare, len(p.Cells))
	for range spreadPasses {
		spreadAndTurn(p.spare, p.Cells, p.Width, p.Height, radius)
		spreadAndTurn(p.Cells, p.spare, p.Height, p.Width, radius)
	}
}

// spreadAndTurn sums each cell with those beside it in its row, and writes the rows out as columns.
func spreadAndTurn(to, from [][2]float32, width, height, radius int) {
	for y := range height {
		row := from[y*width:][:width]
		var a, b float32
		for x := -radius; x < width; x++ {
			if x+radius < width {
				a += row[x+radius][0]
				b += row[x+radius][1]
			}
			if x > radius {
				a -= row[x-radius-1][0]
				b -= row[x-radius-1][1]
			}
			if x >= 0 {
				to[x*height+y] = [2]float32{a, b}
			}
		}
	}
}

// A holder is nobody, or a team plus one.
type holder uint8

const nobody holder = 0

func (h holder) team() infsabot.Team { return infsabot.Team(h - 1) }

func holderOf(a, b float32) holder {
	switch {
	case a < holding && b < holding:
		return nobody
	case a > b:
		return holder(infsabot.A) + 1
	}
	return holder(infsabot.B) + 1
}

// holders fills a row with who holds each grain of it. A cell is so many grains across,
// and presence is taken to change evenly from the middle of one cell to that of the next.
func (p *presence) holders(row []holder, y, grains int) {
	down := max((float32(y)+0.5)/float32(grains)-0.5, 0)
	upper := p.Cells[min(int(down), p.Height-1)*p.Width:][:p.Width]
	lower := p.Cells[min(int(down)+1, p.Height-1)*p.Width:][:p.Width]
	down -= floor(down)
	at := func(x int) (a, b float32) {
		return upper[x][0] + (lower[x][0]-upper[x][0])*down, upper[x][1] + (lower[x][1]-upper[x][1])*down
	}
	a, b := at(0)
	left, x := holderOf(a, b), 0
	for cell := range p.Width + 1 {
		nextA, nextB := at(min(cell, p.Width-1))
		right := holderOf(nextA, nextB)
		for end := min(cell*grains+grains/2, len(row)); x < end; x++ {
			row[x] = left
			if left != right {
				across := (float32(x)+0.5)/float32(grains) + 0.5 - float32(cell)
				row[x] = holderOf(a+(nextA-a)*across, b+(nextB-b)*across)
			}
		}
		a, b, left = nextA, nextB, right
	}
	row[len(row)-1] = left
}
