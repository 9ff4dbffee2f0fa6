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
		{Name: "digger", Rating: 368, Hint: "It is one robot for ever. Spawn a few that dig."},
		{Name: "expander", Rating: 1316, Hint: "It never fires back. Shoot it, and take its deposits."},
		{Name: "chameleon", Rating: 1415, Hint: "It walks all the time and never fires. Be on each deposit when it grows back."},
		{Name: "mimic", Rating: 1441, Hint: "It copies one colour and keeps it. Change yours as the match goes on."},
		{Name: "soldier", Rating: 1500, Hint: "It seldom stands still, and a step costs five times as much as a wait."},
		{Name: "spy", Rating: 1589, Hint: "It expects your team's usual colour. Give your children another."},
		{Name: "homesteader", Rating: 1684, Hint: "It spreads slowly, and its robots never leave home. Take the middle first."},
		{Name: "glacier", Rating: 1716, Hint: "It leaves you most of the board. Take it early, and shoot its rich robots as they come."},
		{
			Name:   "evolved",
			Rating: 1793,
			Hint:   "It spreads fast, but has no memory. Let your farmers wait, and send their savings to the front.",
		},
		{Name: "warden", Rating: 2029, Hint: "Each gun costs it far more than a body costs you. Spread first, and then crowd it."},
		{Name: "signaller", Rating: 2177, Hint: "Its password stays the same for the whole match. Copy a colour, and walk in."},
		{Name: "locust", Rating: 2290, Hint: "Don't shoot every body. Stand on your deposits, and save shots for thieves on material."},
		{Name: "veteran", Rating: 2336, Hint: "Its raiders pay for a shot at anything. Send it bodies that cost less than the shot."},
		{Name: "sentry", Rating: 2360, Hint: "It pays for a robot on every deposit. One farmer with a round can dig several."},
		{
			Name:   "tortoise",
			Rating: 2399,
			Hint:   "It starts slowly, so win the race. Then keep material coming to the front, or it will push you back.",
		},
		{Name: "ram", Rating: 2526, Hint: "The dead lose all that they hold. Keep a shot ready for each robot that walks in."},
		{Name: "pincer", Rating: 2674, Hint: "Little of its material goes to the middle. Push through there."},
		{Name: "marksman", Rating: 2799, Hint: "It pays for a gun even against an empty body. Send it many."},
		{
			Name:   "avalanche",
			Rating: 2929,
			Hint:   "Between waves its robots hold their savings, and the dead lose all that they hold. Attack then.",
		},
		{Name: "lancer", Rating: 3050, Hint: "One shot destroys five shots' worth of its material. Meet each trooper with a cheap gun."},
		{Name: "tide", Rating: 3057, Hint: "Between waves its front gets nothing. Take ground then, and keep shots for the next wave."},
		{
			Name:   "champion",
			Rating: 3239,
			Hint:   "Its colours change with every match. Win the race for the board, and waste less than it does.",
		},
	}
	for i := range rungs {
		rungs[i].Style = builtinNamed(rungs[i].Name).Help
	}
	return rungs
}
