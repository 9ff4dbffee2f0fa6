package champion

import (
	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// errandDelay is how many turns a child may lose on its errand.
const errandDelay = 5

// errand spawns a child that goes to a square and stays there.
func (r *robot) errand(to nav.Offset, amount int) infsabot.Action {
	return r.errandBy(r.way(to), to, amount)
}

func (r *robot) errandBy(dir engine.Dir, to nav.Offset, amount int) infsabot.Action {
	turns := min(to.Minus(nav.Step(dir)).Steps()+errandDelay, errandTurns)
	action := nav.Spawn(dir, amount, r.seal.colour(ticket{place: r.here.Plus(to), due: r.turn + 1 + turns}))
	var inherited round
	if r.handsOver(action) {
		inherited = r.round()
	}
	action.Drive = r.legacy(roundKey, string(inherited))
	return action
}

// seed spawns a child with just enough to dig a deposit, if that leaves the robot keep.
func (r *robot) seed(deposit nav.Offset, keep int) (infsabot.Action, bool) {
	amount := fare(r.rules, deposit) + margin(r.rules)
	if r.spare(keep) < amount {
		return wait(), false
	}
	return r.errand(deposit, amount), true
}

// launch spawns a child that marches towards a goal.
func (r *robot) launch(goal nav.Offset, amount int) infsabot.Action {
	goal = r.onBoard(goal)
	dir := r.way(goal)
	birthplace := r.here.Plus(nav.Step(dir))
	// The march counts from behind the child, so that every step to the goal leads away from there.
	behind := func(at, heading int) int {
		if heading < 0 {
			at += marchGrid
		}
		return at / marchGrid * marchGrid
	}
	start := nav.Offset{East: behind(birthplace.East, goal.East), North: behind(birthplace.North, goal.North)}
	march := ticket{place: start, due: r.turn + 1 - start.Minus(birthplace).Steps(), marching: true}
	action := nav.Spawn(dir, amount, r.seal.colour(march))
	action.Drive = r.legacy(goalKey, writeGoal(r.here.Plus(goal)))
	return action
}

// halt moves the robot into a body that may stand on the safest square next to it.
func (r *robot) halt() infsabot.Action {
	dir := r.bestStep(r.danger)
	return r.errandBy(dir, nav.Step(dir), r.material)
}

// handsOver reports whether an action leaves the robot nothing, so that it goes on in its child.
func (r *robot) handsOver(action infsabot.Action) bool {
	return action.Kind == infsabot.Spawn && action.Amount >= r.spare(0)
}

// outstays reports whether an action would keep the robot in a colour that is running out. A shot may use the last turn.
func (r *robot) outstays(action infsabot.Action, leeway int) bool {
	return !r.handsOver(action) && (leeway < 0 || leeway == 0 && action.Kind != infsabot.Fire)
}

// renew returns the spawn that gets the robot a new ticket, if it is worth one. Else it leaves, or friends would spend a shot on it.
func (r *robot) renew(spawn infsabot.Action, leeway int) infsabot.Action {
	const worthSteps, hesitation = 5, 3
	switch {
	case r.spare(0) < purse(r.rules, worthSteps):
		return quit()
	case leeway < 0 && r.me.Random(hesitation) == 0:
		// Its last try was cancelled, perhaps by another in the same plight.
		return wait()
	}
	return spawn
}
