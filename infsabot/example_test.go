package infsabot_test

import (
	"context"
	"fmt"
	"log"

	"regolith/engine"
	"regolith/infsabot"
)

// A bot in Go is a function from what one robot knows to its action.
func Example() {
	prospector := infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		if me.MaterialAt(0, 0) {
			return infsabot.Action{Kind: infsabot.Dig}
		}
		return infsabot.Action{Kind: infsabot.Move, Dir: engine.E}
	})
	sleeper := infsabot.BotFunc(func(*infsabot.View) infsabot.Action { return infsabot.Action{} })

	setup, err := infsabot.NewSetup("primes", map[string]int{"turn_limit": 50}, 1)
	if err != nil {
		log.Fatal(err)
	}
	result, err := infsabot.Play(context.Background(), setup, infsabot.Each(prospector), infsabot.Each(sleeper))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Headline([2]string{"prospector", "sleeper"}), "by", result.End)
	// Output: prospector (A) wins by limit
}
