package infsabot

import "regolith/engine"

// ShuffleStorage stores the robots in another order.
func (g *Game) ShuffleStorage(random *engine.Rand) {
	engine.Shuffle(random, g.now.Robots)
	g.rebuild()
}
