package bots

import (
	"strconv"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// bornKey is where a Spy's drive holds the turn of its birth. With its age, that gives all spies one clock.
const bornKey = "born"

// The turns of a round of handshakes. No spy moves or spawns until the answers
// are in, so a robot that is then in line and has said nothing is an enemy.
const (
	callTurn = iota
	answerTurn
	verdictTurn
	roundTurns = 8
)

// Spy wears the other team's starting colour, and shoots those in it that fail a handshake.
func Spy(me *infsabot.View) infsabot.Action {
	rules := me.Rules()
	if rules.DriveBytes < len(bornKey)+len("1000000") {
		return Hunter(me)
	}
	turn, disguise := me.Age(), me.Appearance()
	var action infsabot.Action
	if text, found := me.Drive().Get(bornKey); found {
		born, _ := strconv.Atoi(text) // Only a spy writes it.
		turn += born
		action = infiltrate(me, turn)
	} else {
		disguise ^= infsabot.A.Appearance() ^ infsabot.B.Appearance()
		action = handOver(me, disguise)
	}
	if action.Kind == infsabot.Spawn {
		action.Drive = action.Drive.With(bornKey, strconv.Itoa(turn+1))
	}
	return action
}

func infiltrate(me *infsabot.View, turn int) infsabot.Action {
	// Handshakes and shots slow a swarm down, so they wait until the race for the board is run.
	racing := turn < 2*me.Rules().Size
	if !racing {
		if action, busy := shakeHands(me, turn); busy {
			return action
		}
	} else if _, seen := me.Stranger(); !seen {
		return Expander(me)
	}
	return huntAfterHandOver(me)
}

// shakeHands plays a spy's part in a round, which calls north or east by turns.
func shakeHands(me *infsabot.View, turn int) (action infsabot.Action, busy bool) {
	ahead := [2]engine.Dir{engine.N, engine.E}[turn/roundTurns%2]
	call, answer := passwords(me)
	switch turn % roundTurns {
	case callTurn:
		if inEarshot(me, ahead) {
			return nav.Message(ahead, call), true
		}
		return standStill(me), true
	case answerTurn:
		if heard(me, ahead.Opposite(), call) {
			return nav.Message(ahead.Opposite(), answer), true
		}
		if shot, ok := shootSuspect(me, ahead.Opposite()); ok {
			return shot, true
		}
		return standStill(me), true
	case verdictTurn:
		if !heard(me, ahead, answer) {
			return shootSuspect(me, ahead)
		}
	}
	return infsabot.Action{}, false
}

// passwords differ by disguise, so that two teams of spies don't take each other for friends.
func passwords(me *infsabot.View) (call, answer string) {
	call = "flash"
	answer = "thunder"
	if me.Appearance() == infsabot.A.Appearance() {
		call = "ebb"
		answer = "flow"
	}
	limit := me.Rules().MessageBytes
	return call[:min(len(call), limit)], answer[:min(len(answer), limit)]
}

// inEarshot reports whether a robot in a direction is within reach of both a message and a shot.
func inEarshot(me *infsabot.View, dir engine.Dir) bool {
	_, found := nav.FirstInLine(me, nav.Offset{}, dir, min(me.Rules().MessageRange, me.Rules().FireRange))
	return found
}

func heard(me *infsabot.View, from engine.Dir, text string) bool {
	for letter := range me.NewMessages().All() {
		if letter.Direction == from && letter.Text == text {
			return true
		}
	}
	return false
}

func shootSuspect(me *infsabot.View, dir engine.Dir) (infsabot.Action, bool) {
	amount, ok := charge(me)
	return nav.Fire(dir, amount), ok && amount == nav.Lethal(me.Rules()) && inEarshot(me, dir)
}

// standStill does what is useful without leaving the square.
func standStill(me *infsabot.View) infsabot.Action {
	if shot, ok := shoot(me); ok {
		return shot
	}
	if me.MaterialAt(0, 0) {
		return nav.Dig()
	}
	return infsabot.Action{}
}
