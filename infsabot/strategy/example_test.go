package strategy_test

import (
	"context"
	"fmt"
	"log"

	"regolith/engine"
	"regolith/infsabot"
	s "regolith/infsabot/strategy"
)

func Example() {
	walk := s.ModifyDirection(s.ConstDir(engine.E), s.DefaultRepresentation(s.TMoveIn))
	tree := s.IfRP(s.MaterialAt(s.Here()), s.DefaultRepresentation(s.TDig), walk)
	fmt.Print(s.Print(tree, s.Definition{Name: "walk", Tree: walk.Node}))

	bot, err := s.Compile(tree)
	if err != nil {
		log.Fatal(err)
	}
	setup, err := infsabot.NewSetup("primes", nil, 1)
	if err != nil {
		log.Fatal(err)
	}
	result, err := infsabot.Play(context.Background(), setup, infsabot.Each(bot), infsabot.Each(bot))
	fmt.Println(result.End, err)
	// Output:
	// walk = ModifyDirection (ConstDir E) (DefaultRepresentation TMoveIn)
	//
	// bot = IfRP (MaterialAt Here) (DefaultRepresentation TDig) walk
	// limit <nil>
}
