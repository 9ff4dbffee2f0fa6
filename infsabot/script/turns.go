package script

import (
	"context"
	"time"

	"regolith/engine"
	"regolith/engine/sandbox"
	"regolith/engine/wire"
	"regolith/infsabot"
)

// turns is a worker as it plays its part of one game.
type turns struct {
	*worker
	team infsabot.Team
	// task is the latest assignment, which was for the team's robots from first up to end.
	task       assignment
	first, end int
	account    account
	// decided is the worker's CPU when it had made the last decisions.
	decided time.Duration
	record  []byte
}

func (w *worker) play(request *wire.Reader) error {
	seat, err := readSeat(request)
	if err != nil {
		return err
	}
	for _, entry := range w.Load(seat.Settings) {
		w.Write(wire.AppendEntry(nil, entry)...)
	}
	w.Flush()
	w.game.Reset(infsabot.Setup{Rules: seat.Rules, Map: &seat.board, Seed: seat.Seed})
	w.game.Relay(seat.team.Other(), 0)
	w.me.forget()
	t := &turns{worker: w, team: seat.team}
	w.Print = t.print
	// The last turn's orders come with another assignment, since the program has yet to resolve them too.
	for ended := false; !ended; {
		r := wire.NewReader(w.Receive())
		for r.Len() > 0 && !ended {
			ended = t.obey(r)
		}
		if r.Err() != nil {
			return r.Err()
		}
	}
	return nil
}

// obey carries out one command, and reports whether that was the game's last.
func (t *turns) obey(r *wire.Reader) (ended bool) {
	switch r.Byte() {
	case restoreCommand:
		t.game.Restore(infsabot.ReadPosition(r))
	case resolveCommand:
		t.game.ReadOrders(r, t.team.Other())
		readOwn := func() { t.game.ReadOrders(r, t.team) }
		t.game.Among(t.team, 0, t.first, readOwn)
		t.game.Among(t.team, t.end, t.game.Count(t.team), readOwn)
		if r.Err() == nil {
			t.game.Resolve()
		}
	case positionCommand:
		if !t.game.Over() && !t.isHeavy() {
			t.Write(t.game.Position().Append(nil)...)
		}
		t.Flush()
	case decideCommand:
		task := readAssignment(r)
		if t.game.Over() {
			return true
		}
		t.decide(task)
	}
	return false
}

func (t *turns) decide(task assignment) {
	const turnsPerWeighing = 8
	wasShared := t.task.shared() && t.decided > 0
	t.task = task
	t.first = t.game.Count(t.team) * task.from / wholeTeam
	t.end = t.game.Count(t.team) * task.to / wholeTeam
	t.account = account{decisions: t.end - t.first}
	t.decisions = 0
	t.me.memos.beginTurn()

	var began time.Duration
	if task.shared() {
		t.account.heavy = t.game.Turn()%turnsPerWeighing == 0 && t.isHeavy()
		began = sandbox.CPUTime()
	}
	if task.shared() && wasShared {
		t.account.following = began - t.decided
	}
	t.game.Among(t.team, t.first, t.end, func() {
		_ = t.game.Poll(context.Background(), t.team, t) // Only a context can fail it.
		if task.shared() {
			t.decided = sandbox.CPUTime()
			t.account.deciding = t.decided - began
		}
		t.account.drewRandom = t.game.DrewRandom()
		t.record = t.game.AppendOrdersWithin(t.account.append(append(t.record[:0], doneRecord)), t.team, task.driveRoom)
	})
	t.Write(t.record...)
	t.Flush()
}

// isHeavy reports whether the drives and letters are too much for several workers to have a copy each.
func (t *turns) isHeavy() bool {
	const most = 16 << 20
	const letterBytes = 32
	size, robots := 0, t.game.Position().Robots
	for i := 0; i < len(robots) && size <= most; i++ {
		size += robots[i].Drive.Bytes()
		for letter := range robots[i].Inbox.All() {
			size += letterBytes + len(letter.Text)
		}
	}
	return size > most
}

// Turn asks the script for one robot's action.
func (t *turns) Turn(view *infsabot.View) infsabot.Action {
	if t.account.steps > t.task.stepsLeft {
		return infsabot.Action{}
	}
	action, failure := t.ask(view)
	if failure != nil {
		t.tell(engine.Failed, failure.Entry())
		t.FlushIfLong()
	}
	t.account.steps += t.Taken()
	return action
}

func (t *turns) print(line string) {
	t.me.view.Print(line) // This game's log is kept only to know when the program's is full.
	t.tell(engine.Printed, engine.LogEntry{Text: line})
	if t.game.Log(t.team).Full(engine.Printed) {
		t.Print = nil
	}
}

// tell writes an entry at once, so that it outlasts a fault later in the turn.
func (t *turns) tell(kind engine.LogKind, entry engine.LogEntry) {
	entry.Kind = kind
	entry.Turn = t.game.Turn() + 1
	entry.Robot = t.game.RobotOf(t.me.view).ID
	t.record = wire.AppendEntry(wire.AppendInt(append(t.record[:0], entryRecord), t.account.steps), entry)
	t.Write(t.record...)
}
