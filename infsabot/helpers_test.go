package infsabot_test

import (
	"reflect"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
)

// newGame starts a game on rows, which are separated by spaces. Robots get ids in reading order, from 1.
func newGame(t testing.TB, rows string, chosen settings.Values) *infsabot.Game {
	t.Helper()
	m, err := infsabot.ParseMap("test", strings.ReplaceAll(rows, " ", "\n"))
	must(t, err)
	rules, err := infsabot.Settings().Rules(chosen)
	must(t, err)
	return infsabot.NewGame(infsabot.Setup{Rules: rules, Map: m, Seed: 1})
}

// playBot plays one turn with bot on both sides.
func playBot(t testing.TB, game *infsabot.Game, bot infsabot.Bot) []infsabot.Deed {
	t.Helper()
	for _, team := range infsabot.Teams {
		must(t, game.Poll(t.Context(), team, bot))
	}
	return game.ResolveDeeds(nil)
}

// play plays one turn. The actions are by the robots' order, with directions as on the screen; the rest do Noop.
func play(t testing.TB, game *infsabot.Game, actions ...infsabot.Action) []infsabot.Deed {
	t.Helper()
	for _, team := range infsabot.Teams {
		var own []infsabot.Action
		for i, r := range game.Position().Robots {
			if r.Team == team {
				var action infsabot.Action
				if i < len(actions) {
					action = actions[i]
				}
				action.Dir = team.Screen(action.Dir)
				own = append(own, action)
			}
		}
		must(t, game.Poll(t.Context(), team, infsabot.BotFunc(func(*infsabot.View) (next infsabot.Action) {
			next, own = own[0], own[1:]
			return next
		})))
	}
	return game.ResolveDeeds(nil)
}

var (
	noop = infsabot.Action{}
	die  = infsabot.Action{Kind: infsabot.Die}
	dig  = infsabot.Action{Kind: infsabot.Dig}
)

func move(d engine.Dir) infsabot.Action { return infsabot.Action{Kind: infsabot.Move, Dir: d} }

func fire(d engine.Dir, amount int) infsabot.Action {
	return infsabot.Action{Kind: infsabot.Fire, Dir: d, Amount: amount}
}

func spawn(d engine.Dir, amount int) infsabot.Action {
	return infsabot.Action{Kind: infsabot.Spawn, Dir: d, Amount: amount}
}

func tell(d engine.Dir, text string) infsabot.Action {
	return infsabot.Action{Kind: infsabot.Message, Dir: d, Text: text}
}

func rows(game *infsabot.Game) string {
	return strings.Join(game.Position().Map().Rows(infsabot.Tile.Symbol), " ")
}

func each[T, V any](items []T, value func(T) V) []V {
	var values []V
	for _, item := range items {
		values = append(values, value(item))
	}
	return values
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}
