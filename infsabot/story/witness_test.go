package story_test

import (
	"image"
	"testing"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/record"
)

// witness knows a match from its frames alone, without the ledger or any of the story's own counts.
type witness struct {
	*record.Match
	size  int
	turns []witnessed
	// firstWorn has the team that wore each colour first.
	firstWorn map[infsabot.Appearance]infsabot.Team
}

// witnessed is one turn. Its counts are by team, and are from the start of the match unless they say otherwise.
type witnessed struct {
	robots                        []infsabot.Robot
	dug, errors, births, shots    [2]int
	ownHits, hitsOnDisguised      [2]int
	deaths                        [2][infsabot.FriendlyFire + 1]int
	kills                         [2][9]int // by the killers' team, then by region
	moving, shooting, allMaterial [2]int
}

func watch(t testing.TB, setup infsabot.Setup, names [2]string, a, b infsabot.Bot) *witness {
	t.Helper()
	match, err := record.Start(t.Context(), setup, "",
		record.Entrant{Name: names[0], Player: infsabot.Each(a)}, record.Entrant{Name: names[1], Player: infsabot.Each(b)})
	if err == nil {
		err = match.Wait()
	}
	if err != nil {
		t.Fatal(err)
	}
	w := &witness{Match: match, size: setup.Map.Width, firstWorn: map[infsabot.Appearance]infsabot.Team{}}
	for _, team := range infsabot.Teams {
		w.firstWorn[team.Appearance()] = team
	}
	cursor := match.Cursor()
	var now witnessed
	for turn := range match.Turns() + 1 {
		frame := cursor.Frame(turn)
		w.count(&now, frame)
		now.robots = frame.After.Clone().Robots
		for _, r := range now.robots {
			if _, worn := w.firstWorn[r.Appearance]; !worn {
				w.firstWorn[r.Appearance] = r.Team
			}
			if turn == 0 {
				now.allMaterial[r.Team] += r.Material
			}
		}
		w.turns = append(w.turns, now)
	}
	return w
}

func (w *witness) count(now *witnessed, frame *record.Frame) {
	rules := w.Setup().Rules
	for i, deed := range frame.Deeds {
		r := frame.Before.Robots[i]
		now.deaths[r.Team][deed.Fate]++
		if deed.Fate == infsabot.Killed {
			now.kills[r.Team.Other()][w.region(r.At())]++
		}
		switch done := deed.Outcome == infsabot.Done; {
		case deed.Outcome == infsabot.Erred:
			now.errors[r.Team]++
		case deed.Kind == infsabot.Dig && done:
			now.dug[r.Team]++
			now.allMaterial[r.Team] += rules.DigYield
		case deed.Kind == infsabot.Spawn && done:
			now.births[r.Team]++
		case deed.Kind == infsabot.Move && done:
			now.moving[r.Team] += rules.MoveCost
		case deed.Kind == infsabot.Fire && deed.Outcome != infsabot.Unaffordable:
			now.shots[r.Team]++
			now.shooting[r.Team] += rules.FireCost + deed.Amount
			if j, hit := frame.Before.Find(deed.Other); hit && frame.Before.Robots[j].Team == r.Team {
				now.ownHits[r.Team]++
			} else if hit && w.disguised(frame.Before.Robots[j]) {
				now.hitsOnDisguised[r.Team]++
			}
		}
	}
}

func (w *witness) region(square image.Point) int {
	third := func(n int) int {
		switch {
		case 3*n < w.size:
			return 0
		case 3*n < 2*w.size:
			return 1
		}
		return 2
	}
	return 3*third(square.Y) + third(square.X)
}

func (w *witness) disguised(r infsabot.Robot) bool { return w.firstWorn[r.Appearance] != r.Team }

// robots counts those of each team at a turn that are wanted, or all if wanted is nil.
func (w *witness) robots(turn int, wanted func(infsabot.Robot) bool) (counts [2]int) {
	for _, r := range w.turns[turn].robots {
		if wanted == nil || wanted(r) {
			counts[r.Team]++
		}
	}
	return counts
}

func (w *witness) kills(turn int) [2]int {
	deaths := &w.turns[turn].deaths
	return [2]int{deaths[infsabot.B][infsabot.Killed], deaths[infsabot.A][infsabot.Killed]}
}

func (w *witness) deaths(turn int, team infsabot.Team) (all int) {
	for _, count := range w.turns[turn].deaths[team][infsabot.Quit:] {
		all += count
	}
	return all
}

// meetings returns the regions of team A's robots that have an enemy in sight.
func (w *witness) meetings(turn int) (regions []int) {
	sight := w.Setup().Rules.Sight
	for _, a := range w.turns[turn].robots {
		for _, b := range w.turns[turn].robots {
			if d := a.At().Sub(b.At()); a.Team == infsabot.A && b.Team == infsabot.B && d.X*d.X+d.Y*d.Y <= sight*sight {
				regions = append(regions, w.region(a.At()))
			}
		}
	}
	return regions
}

// faced counts the enemies that have one of a team's disguised robots in their line of fire, while they still wear its colour.
func (w *witness) faced(turn int, team infsabot.Team) (count int) {
	board, worn := map[image.Point]infsabot.Robot{}, map[infsabot.Appearance]bool{}
	for _, r := range w.turns[turn].robots {
		board[r.At()] = r
		worn[r.Appearance] = worn[r.Appearance] || r.Team != team
	}
	for _, r := range board {
		if r.Team != team || !w.disguised(r) || !worn[r.Appearance] {
			continue
		}
		for _, dir := range engine.Dirs {
			for reach := 1; reach <= w.Setup().Rules.FireRange; reach++ {
				other, there := board[r.At().Add(dir.Delta().Mul(reach))]
				if there && other.Team != team {
					count++
				}
				if there {
					break
				}
			}
		}
	}
	return count
}
