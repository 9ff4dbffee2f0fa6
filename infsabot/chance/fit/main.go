// Command fit plays many matches, fits the chance of winning to them, and reports how well it foretells
// matches of bots and maps that it has not seen. From the top of the repository:
//
//	go run ./infsabot/chance/fit -strangers FOLDER
//
// It rewrites the weights, so run it when the rules, the signs or the built-in bots have changed.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"

	"regolith/engine/interrupt"
	"regolith/engine/sandbox"
	"regolith/infsabot/chance/internal/model"
	"regolith/infsabot/script"
)

type options struct {
	matches, trials, jobs int
	seed                  uint64
	strangers, out        string
	reportOnly            bool
}

func main() {
	script.ServeWorker()
	var o options
	flag.IntVar(&o.matches, "matches", 6000, "matches to fit on")
	flag.IntVar(&o.trials, "trials", 1500, "matches to report on")
	flag.IntVar(&o.jobs, "jobs", 0, "matches at once; 0 is one for each core")
	flag.Uint64Var(&o.seed, "seed", 1, "decides every match")
	flag.StringVar(&o.strangers, "strangers", "", "a `folder` of more bots to report on")
	flag.StringVar(&o.out, "out", "infsabot/chance/internal/model/weights.go", "the `file` to write")
	flag.BoolVar(&o.reportOnly, "report", false, "fit nothing, and report on the weights as they are")
	flag.Parse()
	log.SetFlags(log.Ltime)
	ctx, stop := interrupt.Context()
	err := run(ctx, o)
	stop()
	sandbox.EndWorkers()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, o options) error {
	known, unseen, err := gatherBots()
	if err != nil {
		return err
	}
	strangers, err := loadFolder(ctx, o.strangers)
	if err != nil {
		return err
	}
	network := &model.Shipped
	if !o.reportOnly {
		log.Printf("playing %d matches of %s", o.matches, known)
		games, err := playAll(ctx, fitting(known, o.matches, o.seed), o.jobs)
		if err != nil {
			return err
		}
		log.Print("fitting")
		network = train(games, o.seed)
		if err := writeWeights(o.out, network); err != nil {
			return err
		}
	}
	log.Printf("trying it on %s", append(unseen, strangers...))
	for _, trial := range trials(known, unseen, strangers, o.trials, o.seed) {
		games, err := playAll(ctx, trial.fixtures, o.jobs)
		if err != nil {
			return err
		}
		fmt.Print(judge(network, games).text(trial.title))
	}
	return nil
}
