package match

import (
	"fmt"
	"testing"

	"regolith/engine"
	"regolith/infsabot"
)

func TestDeedsInWords(t *testing.T) {
	rules, _ := infsabot.Settings().Rules(nil)
	teller := narrator{rules, func(id int) infsabot.Team { return infsabot.Team(id % 2) }}
	robot := &infsabot.Robot{Team: infsabot.B, Material: 3}
	move := infsabot.Action{Kind: infsabot.Move, Dir: engine.N}
	for want, deed := range map[string]infsabot.Deed{
		"Moved N (left). It took 12 damage.":                                                         {Action: move, Damage: 12},
		"Wanted to move N (left), but that costs 5 and it had 3.":                                    {Action: move, Outcome: infsabot.Unaffordable},
		"Wanted to move N (left), but that costs 5 and it had 3. It starved.":                        {Action: move, Outcome: infsabot.Unaffordable, Fate: infsabot.Starved},
		"Was destroyed before it could move N (left).":                                               {Action: move, Outcome: infsabot.Interrupted},
		"Tried to move N (left). That was cancelled: the board ends there.":                          {Action: move, Outcome: infsabot.OffBoard},
		"Tried to move N (left). That was cancelled: another robot went for the same square.":        {Action: move, Outcome: infsabot.Contested},
		"Tried to move N (left). That was cancelled: robot 7 of its own team stayed on that square.": {Action: move, Outcome: infsabot.Blocked, Other: 7},
		"Fired 4 material N (left) and missed. The amount shrank from 50 to what it could pay.":      {Action: infsabot.Action{Kind: infsabot.Fire, Amount: 4}, Asked: 50, Outcome: infsabot.Missed},
		`Sent “a\nb” N (left), which reached nobody.`:                                                {Action: infsabot.Action{Kind: infsabot.Message, Text: "a\nb"}, Outcome: infsabot.Missed},
		"Dug, and found nothing.":                                                                    {Action: infsabot.Action{Kind: infsabot.Dig}, Outcome: infsabot.Missed},
	} {
		if got := teller.deed(robot, &deed); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestDrivesAreCompared(t *testing.T) {
	before := infsabot.Drive{}.With("kept", "1").With("lost", "2").With("count", "3")
	entries, _ := compareDrives(before, before.Without("lost").With("count", "4").With("fresh", "5"))
	want := []driveEntry{{"kept", "1", unchanged, ""}, {"count", "4", altered, "3"}, {"fresh", "5", added, ""}, {"lost", "2", removed, ""}}
	if fmt.Sprint(entries) != fmt.Sprint(want) {
		t.Errorf("got %v, want %v", entries, want)
	}
}
