//go:build window

package windowtest

import (
	"encoding/json"
	"fmt"
	"testing"
)

func TestTheLabLeadsToTheWorstRun(t *testing.T) {
	a := start(t)
	var rows []struct {
		Min       int
		WorstSeed uint64 `json:"worst_seed"`
	}
	if err := json.Unmarshal([]byte(a.run("rover", "batch", "sweeper", "--runs", "200", "--seed", "9000", "--json")), &rows); err != nil {
		t.Fatal(err)
	}
	a.click("Rover lab")
	a.click("champion")
	a.fill("Runs", "200")
	a.fill("Seed", "9000")
	a.click("Start")
	a.waitFor("Finished: 200 of 200")
	a.click("Worst run")
	a.find("Timeline")
	a.waitFor(fmt.Sprint(rows[0].WorstSeed))
	a.press("End")
	a.find(fmt.Sprint("transmitted ", rows[0].Min))
}
