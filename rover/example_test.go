package rover_test

import (
	"context"
	"fmt"
	"log"

	"regolith/engine"
	"regolith/rover"
)

// prospector samples its way east, and sends what it has before the power runs out.
func prospector(r *rover.Rover) {
	for r.Power() > 200 {
		r.Sample()
		if r.Hopper() == r.Rules().ProcessBatch {
			r.Process()
		}
		if !r.Move(engine.E) {
			break
		}
	}
	r.Process()
	r.Transmit()
}

// A Go program plays a bot of its own.
func Example() {
	setup, err := rover.NewSetup(engine.Plan{Map: "random", Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	result, err := rover.Play(context.Background(), setup, rover.BotFunc(prospector))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result)
	// Output: 6 transmitted, stopped by choice
}
