package infsabot

import (
	"image"
)

// Robot is all there is to know of a robot. Bots never get one; they get a View.
type Robot struct {
	// ID counts from 1 in order of birth. Parent is 0 for a starting robot.
	ID, Parent int
	Material   int
	HP, Age    int32
	Appearance Appearance
	X, Y       int16
	Team       Team
	cell       int32 // index on the game's board
	Drive      Drive
	Inbox      Inbox
}

// At returns the robot's square.
func (r *Robot) At() image.Point { return image.Pt(int(r.X), int(r.Y)) }

// Hole is a dug square that will hold material again.
type Hole struct {
	X, Y int16
	// Dug is the turn in which it was emptied.
	Dug int32
}

// Position is the whole state of a match between two turns.
type Position struct {
	Turn, Size int
	// Robots is in no promised order, except that those born in the last turn come last.
	Robots []Robot
	// Holes is oldest first. It is empty if nothing regrows.
	Holes       []Hole
	Dug, Errors [2]int
	// Sent is the text of the messages that each team has paid for, in bytes.
	Sent       [2]int
	RobotTurns int
	Ledgers    Ledgers

	deposits []uint64 // a bit a square, row by row
	lastID   int
}

// MaterialAt reports whether a square on the board holds material.
func (p *Position) MaterialAt(square image.Point) bool {
	index := uint(square.Y*p.Size + square.X)
	return p.deposits[index/64]>>(index%64)&1 != 0
}

func (p *Position) flipMaterial(x, y int16) {
	index := uint(int(y)*p.Size + int(x))
	p.deposits[index/64] ^= 1 << (index % 64)
}

// Find returns the index in Robots of the robot with an id. It looks through them all.
func (p *Position) Find(id int) (index int, found bool) {
	for i := range p.Robots {
		if p.Robots[i].ID == id {
			return i, true
		}
	}
	return 0, false
}

// Terrain returns the position as a map, without its robots.
func (p *Position) Terrain() *Map {
	m := NewMap(p.Size)
	for i := range m.Cells {
		m.Cells[i] = Tile(p.deposits[i/64] >> (i % 64) & 1)
	}
	return m
}

// Map returns the position as a map, with its robots.
func (p *Position) Map() *Map {
	m := p.Terrain()
	for i := range p.Robots {
		r := &p.Robots[i]
		m.Set(r.At(), RobotTile(r.Team, p.MaterialAt(r.At())))
	}
	return m
}

// CopyTo makes to the same position, reusing its memory. Nothing that happens to either changes the other.
func (p *Position) CopyTo(to *Position) {
	robots := to.Robots[:0]
	holes := to.Holes[:0]
	deposits := to.deposits[:0]
	*to = *p
	to.Robots = robots
	to.Holes = holes
	to.deposits = deposits
	to.Robots = append(to.Robots, p.Robots...)
	to.Holes = append(to.Holes, p.Holes...)
	to.deposits = append(to.deposits, p.deposits...)
	for i := range to.Robots {
		if inbox := &to.Robots[i].Inbox; inbox.all != nil {
			*inbox = NewInbox(inbox.letters())
		}
	}
}

// CloneAround returns the position with only the robots that are within reach of a square, along both axes.
func (p *Position) CloneAround(square image.Point, reach int) *Position {
	near := *p
	near.Robots = nil
	near.Holes = nil
	area := image.Rectangle{Min: square, Max: square.Add(image.Pt(1, 1))}.Inset(-reach)
	for i := range p.Robots {
		if p.Robots[i].At().In(area) {
			near.Robots = append(near.Robots, p.Robots[i])
		}
	}
	return near.Clone()
}

// Clone returns an independent copy.
func (p *Position) Clone() *Position {
	clone := new(Position)
	p.CopyTo(clone)
	return clone
}
