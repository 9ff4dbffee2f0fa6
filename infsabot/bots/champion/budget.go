package champion

import (
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// spare returns what the robot could give a child and still hold keep.
func (r *robot) spare(keep int) int { return r.material - r.rules.SpawnCost - keep }

// walk returns the cost of some steps and a dig.
func walk(rules *infsabot.Rules, steps int) int { return steps*rules.MoveCost + rules.DigCost }

// purse returns what a robot needs to make its own way for some steps. Where steps are
// very cheap it is a share of a deposit instead, or all would go on spawning paupers.
func purse(rules *infsabot.Rules, steps int) int {
	const stepsPerDeposit = 50
	return max(walk(rules, steps), steps*rules.DigYield/stepsPerDeposit)
}

// fare returns the least that a child needs to dig a square. Its birth is its first step.
func fare(rules *infsabot.Rules, to nav.Offset) int { return walk(rules, to.Steps()-1) }

// kill returns the price of a lethal shot.
func kill(rules *infsabot.Rules) int { return rules.FireCost + nav.Lethal(rules) }

// margin returns what a child gets for being held up on its errand.
func margin(rules *infsabot.Rules) int { return max(errandDelay*rules.NoopCost, rules.MoveCost, 1) }

// upkeep returns what a robot holds back to stay on its deposit until that grows back, within reason.
func upkeep(rules *infsabot.Rules) int {
	return max(min(rules.RegrowTurns*rules.NoopCost, rules.DigYield/4), rules.SpawnCost+rules.DigCost, 1)
}

// farmable reports whether deposits come back soon enough to be waited for.
func farmable(rules *infsabot.Rules) bool {
	const longestWait = 1 << (2*digitBits - 1) // that a round can hold
	return rules.RegrowTurns > 0 && rules.RegrowTurns < longestWait && rules.RegrowTurns*rules.NoopCost < fullRound*rules.DigYield
}
