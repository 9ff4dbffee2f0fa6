package script

import (
	"context"

	"regolith/infsabot"
)

// Counting is a Player that notes the most workers that its side has had, and how many it ended with.
type Counting struct {
	*Player
	Most, Last int
}

func (c *Counting) Join(ctx context.Context, game *infsabot.Game, team infsabot.Team) (infsabot.Side, error) {
	joined, err := c.Player.Join(ctx, game, team)
	if err != nil {
		return nil, err
	}
	return countingSide{side: joined.(*side), counts: c}, nil
}

type countingSide struct {
	*side
	counts *Counting
}

func (s countingSide) Observe() {
	s.side.Observe()
	s.counts.Last = len(s.crew.members)
	s.counts.Most = max(s.counts.Most, s.counts.Last)
}
