package script_test

import (
	"testing"

	"regolith/engine/sandbox/sandboxtest"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/script"
)

func smallMatch(t *testing.T) infsabot.Setup {
	return setup(t, "", settings.Values{"size": 20, "turn_limit": 150})
}

func TestPublishedScriptsPlayWithoutErrors(t *testing.T) {
	for _, source := range sandboxtest.Published(t, "infsabot-scripts.md") {
		t.Run(source.Path, func(t *testing.T) {
			player := load(t, source)
			result := play(t, smallMatch(t), player, player).Result()
			if result.Errors != [2]int{} || result.Fault() != "" || result.Turns < 10 {
				t.Errorf("got %+v", result)
			}
		})
	}
}

func TestStarterDigsButNeverGrows(t *testing.T) {
	result := play(t, smallMatch(t), bot(t, script.Starter), infsabot.Each(infsabot.BotFunc(bots.Expander))).Result()
	if winner, _ := result.Winner(); winner != infsabot.B || result.Dug[infsabot.A] == 0 || result.Robots[infsabot.A] > 1 {
		t.Errorf("got %+v", result)
	}
}

func TestGarrisonBeatsAnUnarmedTeam(t *testing.T) {
	garrison := load(t, sandboxtest.Read(t, "examples/garrison.star"))
	result := play(t, smallMatch(t), garrison, infsabot.Each(infsabot.BotFunc(bots.Expander))).Result()
	if winner, won := result.Winner(); !won || winner != infsabot.A {
		t.Errorf("got %+v", result)
	}
}

func TestHandshakeShootsFoesAndSparesFriends(t *testing.T) {
	player := load(t, sandboxtest.Read(t, "examples/handshake.star"))
	// Nobody can afford to move or spawn. One foe is in line with the three friends, and one is out of reach.
	rules := settings.Values{"turn_limit": 30, "material": 390, "move_cost": 1000}
	result := play(t, setup(t, "....B ..... ..... A.... AAB..", rules), player, idle()).Result()
	if result.Robots != [2]int{3, 1} || result.Errors != [2]int{} {
		t.Errorf("got %+v", result)
	}
}
