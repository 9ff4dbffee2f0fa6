package script

import (
	"context"
	"errors"
	"fmt"
	"math"

	"regolith/engine"
	"regolith/engine/sandbox"
	"regolith/engine/wire"
	"regolith/infsabot"
)

// side is a script's part in one game. It takes its workers' answers in the order of their
// shares, so the orders, the log and the faults are the same however many workers there are.
type side struct {
	game *infsabot.Game
	team infsabot.Team
	path string
	crew crew
	// stepsLeft goes below zero when the team passes team_steps.
	stepsLeft int
	// driveRoom is that of the turn being decided.
	driveRoom int
	// orders holds the team's as the workers wrote them, and cut as the game wants them.
	orders, cut    []byte
	enemy, message []byte
}

func (s *side) Decide(context.Context) error {
	s.orders = s.orders[:0]
	for _, m := range s.crew.members {
		m.ordersStart = len(s.orders)
		if err := s.hear(m); err != nil {
			return err
		}
		m.ordersEnd = len(s.orders)
		s.stepsLeft -= m.account.steps
		if s.stepsLeft < 0 {
			text := fmt.Sprintf("the team has taken more steps than team_steps, %d", s.game.Setup().Rules.TeamSteps)
			return infsabot.Fault{Text: text, Place: engine.Place{File: s.path}}
		}
	}
	orders := s.orders
	if len(s.crew.members) > 1 {
		s.cut = infsabot.CutOrders(s.cut[:0], s.orders, s.driveRoom)
		orders = s.cut
	}
	r := wire.NewReader(orders)
	s.game.ReadOrders(r, s.team)
	return r.Finish()
}

// hear takes in one worker's answer.
func (s *side) hear(m *member) error {
	for {
		message, err := m.session.Receive()
		if fault, ok := errors.AsType[*sandbox.Fault](err); ok {
			s.read(m, fault.Unsent) // It holds only what was logged before the fault.
			return infsabot.Fault(fault.Entry())
		}
		if err != nil || s.read(m, message) {
			return err
		}
	}
}

func (s *side) read(m *member, message []byte) (done bool) {
	for r := wire.NewReader(message); r.Len() > 0; {
		if r.Byte() == doneRecord {
			m.account = readAccount(r)
			s.orders = append(s.orders, r.Rest()...)
			if m.account.drewRandom {
				s.game.NoteRandom()
			}
			return true
		}
		// A worker doesn't know what those before it have taken, so it may have gone on after the team's steps ran out.
		if before, entry := r.Int(), r.Entry(); before <= s.stepsLeft {
			s.game.Log(s.team).Add(entry)
		}
	}
	return false
}

func (s *side) Observe() {
	s.enemy = s.game.AppendVisibleOrders(s.enemy[:0], s.team.Other())
	wantsMore := s.crew.review()
	if wantsMore {
		s.resolveAndHire()
	}
	for i, m := range s.crew.members {
		s.message = s.message[:0]
		if !wantsMore {
			s.message = s.appendResolve(s.message, m)
		}
		s.message = s.appendAssignment(s.message, i)
		m.session.Send(s.message)
	}
}

// resolveAndHire plays the turn in every worker, and starts another from the position that it leads to.
func (s *side) resolveAndHire() {
	for _, m := range s.crew.members {
		m.session.Send(s.appendResolve(nil, m))
	}
	first := s.crew.members[0].session
	first.Send([]byte{positionCommand})
	position, _ := first.Receive() // If the worker has ended, the next Decide says why.
	s.crew.grow(position)
}

func (s *side) appendResolve(data []byte, m *member) []byte {
	data = append(append(data, resolveCommand), s.enemy...)
	return append(append(data, s.orders[:m.ordersStart]...), s.orders[m.ordersEnd:]...)
}

func (s *side) appendAssignment(data []byte, index int) []byte {
	s.driveRoom = s.game.DriveRoom(s.team)
	a := assignment{from: s.crew.start(index), to: s.crew.members[index].end, driveRoom: s.driveRoom, stepsLeft: s.stepsLeft}
	if len(s.crew.members) > 1 {
		a.driveRoom = math.MaxInt // The other workers need every change.
	}
	return a.append(append(data, decideCommand))
}

func (s *side) Close() {
	// Only after an ending that follows from the orders is no worker still at work.
	end := s.game.Result().End
	for _, m := range s.crew.members {
		if end != "" && end != infsabot.Forfeit {
			m.session.Release()
		} else {
			m.session.Kill()
		}
	}
}
