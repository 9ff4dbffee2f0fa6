package evolve

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/strategy"
)

// MaxCheckpointBytes is the size of the largest checkpoint.
const MaxCheckpointBytes = 8 << 20

// A checkpoint is a line with checkpointMark, the version and the checksum of the rest, which is JSON.
// A later program must still go on from one of this version, as the test of testdata/v1.checkpoint demands.
const (
	checkpointMark    = "regolith-checkpoint"
	checkpointVersion = 1
)

// These stand in checkpoints, so they never change.
const (
	fileMark = "the file "
	fromOut  = "the --out file"
)

var errDamaged = errors.New("is damaged or cut short")

// setup is all that decides the course of an evolution. Files stand for their contents, so they may be moved.
type setup struct {
	Rules    int             `json:"rules_version"`
	Seed     uint64          `json:"seed"`
	Against  []string        `json:"against"`
	Maps     []string        `json:"maps"`
	From     string          `json:"from"`
	Settings settings.Values `json:"settings"`
}

func (a *referee) setup(options Options) setup {
	s := setup{Rules: infsabot.RulesVersion, Seed: options.Seed, From: "random trees", Settings: infsabot.Settings().Values(a.rules)}
	for _, opponent := range a.opponents {
		name := opponent.Name
		if opponent.Source.Text != "" {
			name = fileMark + fmt.Sprintf("%08x", checksum([]byte(opponent.Source.Text)))
		}
		s.Against = append(s.Against, name)
	}
	for _, generator := range a.maps {
		name := generator.Name
		if !infsabot.IsGenerator(name) {
			name = fileMark + fmt.Sprintf("%08x", checksum(fmt.Append(nil, generator.Draw(a.rules.Size, 0).Cells)))
		}
		s.Maps = append(s.Maps, name)
	}
	return s
}

// mustEqual names the first way in which a checkpoint's setup differs from the one that is asked for now, with its opponents.
func (s setup) mustEqual(now setup, opponents []opponent) error {
	// Breeding goes on under newer rules, as long as they play the older games.
	if s.Rules < infsabot.OldestRules || s.Rules > now.Rules {
		return &Mismatch{Choice: RulesChoice, Was: strconv.Itoa(s.Rules), Now: strconv.Itoa(now.Rules)}
	}
	differences := []Mismatch{
		{Choice: SeedChoice, Was: fmt.Sprint(s.Seed), Now: fmt.Sprint(now.Seed)},
		{
			Choice: OpponentChoice,
			Was:    strings.Join(s.Against, ", "),
			Now:    strings.Join(now.Against, ", "),
			Edited: s.edited(now, opponents),
		},
		{Choice: MapChoice, Was: strings.Join(s.Maps, ", "), Now: strings.Join(now.Maps, ", ")},
		{Choice: AncestorChoice, Was: s.ancestor(), Now: now.ancestor()},
	}
	for _, name := range slices.Sorted(maps.Keys(now.Settings)) {
		differences = append(
			differences,
			Mismatch{Choice: Choice(name), Was: strconv.Itoa(s.Settings[name]), Now: strconv.Itoa(now.Settings[name])},
		)
	}
	for _, difference := range differences {
		if difference.Was != difference.Now {
			return &difference
		}
	}
	return nil
}

// edited returns the first opponent that was a file and is one now, but with other contents.
func (s setup) edited(now setup, opponents []opponent) string {
	for i, was := range s.Against {
		if len(s.Against) == len(now.Against) && was != now.Against[i] && strings.HasPrefix(was, fileMark) &&
			opponents[i].Source.Text != "" {
			return opponents[i].typed
		}
	}
	return ""
}

func (s setup) ancestor() string {
	if s.From == fromOut {
		return "the file of the result"
	}
	return s.From
}

type checkpoint struct {
	Setup      setup         `json:"setup"`
	Written    [2]uint32     `json:"written"`
	Generation int           `json:"generation"`
	Matches    int           `json:"matches"`
	Elapsed    time.Duration `json:"elapsed_ns"`
	History    []int         `json:"history"`
	Population []savedGenome `json:"population"`
	Hall       []savedGenome `json:"hall"`
}

// savedGenome is a genome as a program with one copy of each rule, and the rules' repeats.
type savedGenome struct {
	Program string `json:"program"`
	Repeats []int  `json:"repeats"`
}

func encodeCheckpoint(s setup, st state, written [2]uint32) []byte {
	body, err := json.Marshal(checkpoint{
		Setup: s, Written: written, Generation: st.generation, Matches: st.matches, Elapsed: st.elapsed,
		History: st.history, Population: saveGenomes(st.population), Hall: saveGenomes(st.hall),
	})
	if err != nil {
		panic(err) // Every field is a number or text.
	}
	return seal(body)
}

func seal(body []byte) []byte {
	return fmt.Appendf(nil, "%s %d %08x\n%s\n", checkpointMark, checkpointVersion, checksum(body), body)
}

func saveGenomes(genomes []genome) []savedGenome {
	saved := make([]savedGenome, len(genomes))
	for i, g := range genomes {
		tree := g.otherwise
		saved[i].Repeats = make([]int, len(g.rules))
		for j, r := range slices.Backward(g.rules) {
			tree = r.before(tree)
			saved[i].Repeats[j] = int(r.repeat)
		}
		saved[i].Program = tree.String()
	}
	return saved
}

// decodeCheckpoint reads a checkpoint. Its errors read on from "the checkpoint".
func decodeCheckpoint(data []byte) (c checkpoint, st state, err error) {
	header, body, _ := bytes.Cut(data, []byte("\n"))
	body = bytes.TrimSpace(body)
	var version int
	var sum uint32
	fields, _ := fmt.Sscanf(string(header), checkpointMark+" %d %x", &version, &sum)
	switch {
	case !bytes.HasPrefix(header, []byte(checkpointMark)):
		return c, st, errors.New("is some other kind of file")
	case fields > 0 && version != checkpointVersion:
		return c, st, fmt.Errorf("has version %d, and this program reads version %d", version, checkpointVersion)
	case fields < 2 || sum != checksum(body) || bytes.Count(body, []byte("{")) > 2*maxPopulation:
		return c, st, errDamaged // Counting braces keeps a list of empty genomes from filling the memory.
	case json.Unmarshal(body, &c) != nil || !c.inRange():
		return c, st, errDamaged
	}
	st = state{generation: c.Generation, matches: c.Matches, elapsed: c.Elapsed, history: c.History}
	st.population, err = loadGenomes(c.Population)
	if err == nil {
		st.hall, err = loadGenomes(c.Hall)
	}
	return c, st, err
}

func (c *checkpoint) inRange() bool {
	within := func(n, least, most int) bool { return least <= n && n <= most }
	return within(c.Generation, 1, 1<<30) && c.Matches >= 0 && c.Elapsed >= 0 && within(len(c.History), 1, maxHistory) &&
		within(len(c.Population), 1, maxPopulation) && len(c.Hall) <= hallSize
}

func loadGenomes(saved []savedGenome) ([]genome, error) {
	var genomes []genome
	for _, s := range saved {
		tree, err := strategy.Parse(engine.Source{Text: s.Program})
		if err != nil {
			return nil, errDamaged
		}
		g := genome{otherwise: tree.Node}
		for _, r := range s.Repeats {
			if g.otherwise.Op() != strategy.OpIfRP || r < 0 || r >= int(repeatCount) {
				return nil, errDamaged
			}
			g = g.withNextRule(repeat(r))
		}
		if _, ok := g.compile(); !ok {
			return nil, errDamaged
		}
		genomes = append(genomes, g)
	}
	return genomes, nil
}
