package roster

import "regolith/engine"

// Rung is an opponent on the ladder.
type Rung struct {
	// Name is that of a built-in bot.
	Name string
	// Style says how it plays, and Hint where it is weak.
	Style, Hint string
	// Rating is from the tournament of all the rungs that the manual shows.
	Rating int
}

// Source returns the code of a rung that a player may read. One that is written in Go has none.
func (r Rung) Source() (source engine.Source, readable bool) {
	builtin := builtinNamed(r.Name)
	return builtin.Source, builtin.Source.Path != ""
}

// Ladder returns the rungs, weakest first.
func Ladder() []Rung {
	rungs := []Rung{
		{Name: "digger", Rating: 500, Hint: "It is one robot for ever. Spawn a few that dig."},
		{Name: "expander", Rating: 900, Hint: "It never fires back. Shoot it, and take its deposits."},
		{Name: "hunter", Rating: 1150, Hint: "A chase costs it digs. Let it walk into your line of fire."},
		{Name: "renegade", Rating: 1170, Hint: "It shoots every colour but its own, and that never changes."},
		{Name: "soldier", Rating: 1200, Hint: "It never stops walking, and a step costs five times as much as a wait."},
		{Name: "mimic", Rating: 1220, Hint: "It copies one colour and keeps it. Change yours as the match goes on."},
		{Name: "spy", Rating: 1300, Hint: "It expects your team's usual colour. Give your children another."},
		{Name: "evolved", Rating: 1450, Hint: "It has no memory and no plan. Reach the middle first, and farm behind your front."},
		{Name: "veteran", Rating: 1700, Hint: "Its raiders pay for a shot at anything. Send it bodies that cost less than the shot."},
		{Name: "champion", Rating: 2100, Hint: "Its colours can't be forged. Win the race for the board, and waste less than it does."},
	}
	for i := range rungs {
		rungs[i].Style = builtinNamed(rungs[i].Name).Help
	}
	return rungs
}
