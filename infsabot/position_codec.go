package infsabot

import (
	"regolith/engine"
	"regolith/engine/wire"
)

// AppendKnown appends all of the position that a robot can know of, and that its decision can depend on.
// That leaves out the holes and the score, so a game that is restored from it can be asked for orders, but not played on.
func (p *Position) AppendKnown(data []byte) []byte {
	for _, n := range [...]int{p.Turn, p.Size, p.Sent[A], p.Sent[B], len(p.Robots)} {
		data = wire.AppendInt(data, n)
	}
	for _, word := range p.deposits {
		data = wire.AppendInt(wire.AppendInt(data, int(word>>32)), int(uint32(word)))
	}
	var drive []byte
	for i := range p.Robots {
		r := &p.Robots[i]
		for _, n := range [...]int{r.ID, r.Material, int(r.HP), int(r.Age), int(r.Appearance), int(r.X), int(r.Y), int(r.Team), r.Inbox.Len()} {
			data = wire.AppendInt(data, n)
		}
		for letter := range r.Inbox.All() {
			data = wire.AppendInt(append(wire.AppendBytes(data, letter.Text), byte(letter.Direction)), letter.Age)
		}
		drive, _ = r.Drive.AppendBinary(drive[:0]) // It never fails.
		data = wire.AppendBytes(data, drive)
	}
	return data
}

// ReadKnown reads what AppendKnown wrote. It trusts the data, which is for the talk with a worker and not for files.
func ReadKnown(r *wire.Reader) *Position {
	p := &Position{Turn: r.Int(), Size: r.Int(), Sent: [2]int{r.Int(), r.Int()}, Robots: make([]Robot, r.Int())}
	p.deposits = make([]uint64, (p.Size*p.Size+63)/64)
	for i := range p.deposits {
		p.deposits[i] = uint64(r.Int())<<32 | uint64(r.Int())
	}
	for i := range p.Robots {
		robot := Robot{
			ID: r.Int(), Material: r.Int(), HP: int32(r.Int()), Age: int32(r.Int()), Appearance: Appearance(r.Int()),
			X: int16(r.Int()), Y: int16(r.Int()), Team: Team(r.Int()),
		}
		letters := make([]Letter, r.Int())
		for j := range letters {
			letters[j] = Letter{Text: r.Text(), Direction: engine.Dir(r.Byte()), Age: r.Int()}
		}
		robot.Inbox = NewInbox(letters)
		if drive := r.Bytes(); len(drive) > 0 && robot.Drive.UnmarshalBinary(drive) != nil {
			r.Fail()
		}
		p.Robots[i] = robot
	}
	return p
}
