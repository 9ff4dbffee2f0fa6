package infsabot

import (
	"regolith/engine"
	"regolith/engine/wire"
)

// Append appends the whole position, for a copy of the game in another process. It is no format for files.
func (p *Position) Append(data []byte) []byte {
	data = appendInts(data, p.Turn, p.Size, p.RobotTurns, p.lastID, p.Dug[A], p.Dug[B], p.Errors[A], p.Errors[B], p.Sent[A], p.Sent[B])
	data = appendInts(data, len(p.deposits), len(p.Holes), len(p.Robots))
	data = p.Ledgers.Append(data)
	for _, word := range p.deposits {
		data = appendInts(data, int(word>>32), int(uint32(word)))
	}
	for _, hole := range p.Holes {
		data = appendInts(data, int(hole.X), int(hole.Y), int(hole.Dug))
	}
	var drive []byte
	for i := range p.Robots {
		r := &p.Robots[i]
		data = appendInts(
			data,
			r.ID,
			r.Parent,
			r.Material,
			int(r.HP),
			int(r.Age),
			int(r.Appearance),
			int(r.X),
			int(r.Y),
			int(r.Team),
			r.Inbox.Len(),
		)
		for letter := range r.Inbox.All() {
			data = appendInts(wire.AppendBytes(data, letter.Text), int(letter.Direction), letter.Age)
		}
		drive, _ = r.Drive.AppendBinary(drive[:0]) // It never fails.
		data = wire.AppendBytes(data, drive)
	}
	return data
}

func appendInts(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = wire.AppendInt(data, n)
	}
	return data
}

// ReadPosition reads what Append wrote. It trusts the data.
func ReadPosition(r *wire.Reader) *Position {
	p := &Position{
		Turn: r.Int(), Size: r.Int(), RobotTurns: r.Int(), lastID: r.Int(),
		Dug: [2]int{r.Int(), r.Int()}, Errors: [2]int{r.Int(), r.Int()}, Sent: [2]int{r.Int(), r.Int()},
		deposits: make([]uint64, r.Int()), Holes: make([]Hole, r.Int()), Robots: make([]Robot, r.Int()),
	}
	p.Ledgers = ReadLedgers(r)
	for i := range p.deposits {
		p.deposits[i] = uint64(r.Int())<<32 | uint64(r.Int())
	}
	for i := range p.Holes {
		p.Holes[i] = Hole{X: int16(r.Int()), Y: int16(r.Int()), Dug: int32(r.Int())}
	}
	for i := range p.Robots {
		p.Robots[i] = readRobot(r)
	}
	return p
}

func readRobot(r *wire.Reader) Robot {
	robot := Robot{
		ID: r.Int(), Parent: r.Int(), Material: r.Int(), HP: int32(r.Int()), Age: int32(r.Int()), Appearance: Appearance(r.Int()),
		X: int16(r.Int()), Y: int16(r.Int()), Team: Team(r.Int()),
	}
	letters := make([]Letter, r.Int())
	for i := range letters {
		letters[i] = Letter{Text: r.Text(), Direction: engine.Dir(r.Int()), Age: r.Int()}
	}
	robot.Inbox = NewInbox(letters)
	if drive := r.Bytes(); len(drive) > 0 && robot.Drive.UnmarshalBinary(drive) != nil {
		r.Fail()
	}
	return robot
}

// Append appends both ledgers. Like a position's, it is no format for files.
func (l Ledgers) Append(data []byte) []byte {
	return appendInts(appendInts(data, l[A][:]...), l[B][:]...)
}

// ReadLedgers reads what Ledgers.Append wrote.
func ReadLedgers(r *wire.Reader) (ledgers Ledgers) {
	for team := range ledgers {
		for entry := range ledgers[team] {
			ledgers[team][entry] = r.Int()
		}
	}
	return ledgers
}
