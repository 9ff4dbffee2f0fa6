package script_test

import (
	"context"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"regolith/engine/batch"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/script"
)

// busy uses all that robots have, with steps enough to be shared out. %s is for more in its later turns.
const busy = `
print("loaded")
def turn(me):
    sum(range(3000 + 20 * (me.age %% 50)))
    me.drive[str(me.random(12))] = me.drive.get("0", "")[-1100:] + "x" * me.random(900) + str(len(me.messages))
    d, roll = [N, E, S, W][me.random(4)], me.random(40)
    print(roll, [m.text for m in me.new_messages], len(me.drive.get("3", "")))
    if me.age > 25 and me.east > 3:
        %s
    if roll == 0:
        fail("unlucky", me.east)
    if me.look(0, 0).material:
        return dig()
    if roll < 10:
        return spawn(d, me.material // 2, drive = me.drive)
    return fire(d, 30) if roll < 12 else move(d) if roll < 25 else message(d, str(roll))`

// story is all that a game comes to.
type story struct {
	result   infsabot.Result
	position *infsabot.Position
	log      string
	orders   []string
}

// playOn plays team B on so many cores. Unless room is negative, it is the room for changes to drives.
func playOn(t *testing.T, cores, room int, s infsabot.Setup, player *script.Player) (story, *script.Counting) {
	t.Helper()
	counting, game := &script.Counting{Player: player}, infsabot.NewGame(s)
	if room >= 0 {
		game.Relay(infsabot.B, room)
	}
	match, err := game.Join(batch.WithCores(t.Context(), cores), idle(), counting)
	if err != nil {
		t.Fatal(err)
	}
	defer match.Close()
	var told story
	for !game.Over() {
		if err := match.Decide(t.Context()); err != nil {
			t.Fatal(err)
		}
		if !game.Over() {
			told.orders = append(told.orders, string(game.WrittenOrders(infsabot.B)))
			game.Resolve()
		}
	}
	told.result = game.Result()
	told.position = game.Position().Clone()
	told.log = fmt.Sprint(game.Log(infsabot.B).Entries, game.Log(infsabot.B).Errors, game.DrewRandom())
	return told, counting
}

func TestSharingOutATeamChangesNothing(t *testing.T) {
	for _, c := range []struct {
		name, later, fault string
		teamSteps, room    int
	}{
		{name: "to the end", later: "pass", room: -1},
		{name: "with little room for drives", later: "pass", room: 2000},
		{name: "with a full log", later: "print('x' * 1000, 'y'); print('z' * 1000); print('w' * 1000)"},
		{name: "team_steps early in a turn", later: "pass", teamSteps: 2_500_000, fault: "team_steps"},
		{name: "team_steps later in one", later: "pass", teamSteps: 2_600_000, fault: "team_steps"},
		{name: "out of memory", later: "x = [0] * 900000000 if me.random(9) == 0 else 0", fault: "out of memory"},
	} {
		t.Run(c.name, func(t *testing.T) {
			chosen := settings.Values{"size": 8, "turn_limit": 45, "material": 100_000, "hp": 500}
			if c.teamSteps > 0 {
				chosen["team_steps"] = c.teamSteps
			}
			s, player := setup(t, "", chosen), bot(t, fmt.Sprintf(busy, c.later))
			want, alone := playOn(t, 1, c.room, s, player)
			got, shared := playOn(t, 3, c.room, s, player)
			if alone.Most != 1 || shared.Most < 2 || !strings.Contains(want.result.Fault(), c.fault) {
				t.Fatalf("%d and %d workers gave %+v", alone.Most, shared.Most, want.result)
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v\nwant %+v", got.result, want.result)
			}
		})
	}
}

func TestATeamWithHeavyDrivesGoesBackToOneWorker(t *testing.T) {
	s := setup(t, "", settings.Values{"size": 8, "turn_limit": 58, "material": 100_000, "hp": 500, "drive_bytes": 1 << 20})
	text := fmt.Sprintf(busy, "me.drive['big'] = BIG")
	player := bot(t, strings.NewReplacer(`print("loaded")`, "BIG = 'b' * 1000000", " and me.east > 3", "").Replace(text))
	want, _ := playOn(t, 1, 0, s, player)
	got, shared := playOn(t, 2, 0, s, player)
	if shared.Most != 2 || shared.Last != 1 || !reflect.DeepEqual(got, want) {
		t.Errorf("%d workers became %d, and gave %+v for %+v", shared.Most, shared.Last, got.result, want.result)
	}
}

func TestABatchThatFillsTheCoresSharesNothingOut(t *testing.T) {
	s, player := setup(t, "", settings.Values{"size": 8, "turn_limit": 35, "material": 100_000}), bot(t, fmt.Sprintf(busy, "pass"))
	err := batch.Run(t.Context(), 2, 2, func(ctx context.Context, _, _ int) (int, error) {
		counting := &script.Counting{Player: player}
		_, err := infsabot.Play(ctx, s, counting, idle())
		return counting.Most, err
	}, func(_, most int) error {
		if most != 1 {
			t.Errorf("a side had %d workers", most)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
