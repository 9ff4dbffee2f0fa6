package record_test

import (
	"reflect"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/rover"
	"regolith/rover/record"
)

func TestDrivingUndoingAndResuming(t *testing.T) {
	hand, err := record.Drive(engine.Plan{Map: "maze", Seed: 2, Settings: settings.Values{"moves": 3}})
	if err != nil {
		t.Fatal(err)
	}
	cursor, first := hand.Cursor(), frames(hand.Run)
	if outcome, cost := hand.Preview(rover.Sample); outcome != rover.Worked || cost != 10 || hand.Undo() || hand.Done() {
		t.Errorf("at the start, Sample would be %v for %d", outcome, cost)
	}
	for action := range rover.MoveW + 1 {
		if outcome, _ := hand.Preview(action); outcome == rover.Blocked {
			for range rover.MaxBlocked {
				hand.Act(action)
			}
		} else {
			hand.Act(action)
			if cursor.Frame(1).After.At == first[0].After.At || !hand.Undo() {
				t.Errorf("%v didn't move the rover", action)
			}
		}
		if !reflect.DeepEqual(*cursor.Frame(1), first[0]) {
			t.Fatalf("%v left a trace", action)
		}
	}

	hand.Act(rover.Sample)
	hand.Stop()
	if hand.Result().End != rover.Done || !hand.Undo() || hand.Turns() != 1 || hand.Done() {
		t.Errorf("undoing a stop gave %v at turn %d", hand.Result(), hand.Turns())
	}
	saved := reopen(t, hand.Run)
	resumed := saved.TakeOver(saved.Turns())
	resumed.Act(rover.Process)
	resumed.Act(rover.Transmit)
	if result := resumed.Result(); !saved.ByHand() || saved.Turns() != 1 || result.Transmitted != 1 || !resumed.Done() ||
		resumed.Act(rover.Charge) != rover.Refused {
		t.Errorf("the resumed run came to %v", result)
	}
}

func TestTakingOverAtAnyTurn(t *testing.T) {
	run := play(t, busy)
	for _, want := range frames(run) {
		hand := run.TakeOver(want.Turn)
		if got := hand.Cursor().Frame(want.Turn); got.After != want.After || !reflect.DeepEqual(got.Ground, want.Ground) {
			t.Fatalf("taking over at turn %d changed the position", want.Turn)
		}
		hand.Act(rover.Charge)
		if hand.Turns() != want.Turn+1 || run.ByHand() {
			t.Fatalf("no driving on from turn %d", want.Turn)
		}
	}
}
