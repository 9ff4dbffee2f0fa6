package evolve

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path/filepath"
	"slices"

	"regolith/engine/files"
	"regolith/infsabot/strategy"
)

// evolution ties the state of a search to its two files.
type evolution struct {
	Options
	referee *referee
	setup   setup
	state   state
	latest  Progress
	// written holds the checksums of Out before and after the last generation. The checkpoint is saved first, so after
	// a kill Out may hold either; anything else there is the user's.
	written [2]uint32
}

// open checks the options, and starts from the checkpoint if there is one.
func open(options Options) (e *evolution, err error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	options, err = options.withoutOwnResult()
	if err != nil {
		return nil, err
	}
	e = &evolution{Options: options}
	e.referee, err = newReferee(options)
	if err != nil {
		return nil, err
	}
	e.setup = e.referee.setup(options)
	if options.From != "" {
		ancestor, err := readAncestor(options.From)
		if err != nil {
			return nil, err
		}
		e.state.population = []genome{ancestor}
		e.setup.From = fmt.Sprintf("the tree %016x", ancestor.program().Hash())
		if sameFile(options.From, options.Out) {
			e.setup.From = fromOut
		}
	}
	data, err := files.Read(options.Checkpoint, MaxCheckpointBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return e, nil
	} else if err != nil {
		return nil, err
	}
	return e, e.resume(data)
}

func (o Options) check() error {
	switch {
	case files.Ext(o.Out) != ".strategy":
		return ErrOutEnding
	case sameFile(o.Out, o.Checkpoint):
		return ErrOutIsCheckpoint
	case o.Generations < 0 || o.Time < 0:
		return ErrNegativeLimit
	}
	return nil
}

// readAncestor reads the strategy that an evolution starts from.
func readAncestor(path string) (genome, error) {
	src, err := files.ReadSource(path)
	if err != nil {
		return genome{}, err
	}
	tree, err := strategy.Parse(src)
	if err != nil {
		return genome{}, err
	}
	g := genomeOf(tree).folded()
	if g.size() > MaxGenomeNodes {
		return genome{}, fmt.Errorf("%s has %d nodes, and evolution starts from at most %d", path, g.size(), MaxGenomeNodes)
	}
	return g, nil
}

func (e *evolution) resume(data []byte) error {
	saved, st, err := decodeCheckpoint(data)
	if err == nil {
		err = saved.Setup.mustEqual(e.setup, e.referee.opponents)
	}
	if err == nil && e.Generations > 0 && st.generation > e.Generations {
		err = &TooFar{Generation: st.generation, Asked: e.Generations}
	}
	if err != nil {
		return &CheckpointError{Path: e.Checkpoint, Cause: err}
	}
	e.Resumed(st.generation, e.Checkpoint)
	e.written = saved.Written
	return e.commit(st)
}

// commit makes a generation permanent, and reports it.
func (e *evolution) commit(next state) error {
	progress := e.describe(next)
	replaced, err := e.clearOut()
	if err != nil {
		return err
	}
	e.written = [2]uint32{replaced, checksum([]byte(progress.Best))}
	if err := files.Write(e.Checkpoint, encodeCheckpoint(e.setup, next, e.written)); err != nil {
		return err
	}
	if err := files.Write(e.Out, []byte(progress.Best)); err != nil {
		return err
	}
	e.state = next
	e.latest = progress
	e.Progress(progress)
	return nil
}

// clearOut makes it safe to replace Out, by keeping a copy unless this evolution wrote it, and returns its checksum.
func (e *evolution) clearOut() (uint32, error) {
	data, err := files.Read(e.Out, files.MaxBotBytes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	if len(data) > 0 && !slices.Contains(e.written[:], checksum(data)) {
		kept, err := files.CreateNumbered(filepath.Dir(e.Out), files.Stem(e.Out)+keptSuffix, ".strategy", data)
		if err != nil {
			return 0, err
		}
		e.Kept(e.Out, kept)
	}
	return checksum(data), nil
}

func checksum(data []byte) uint32 { return crc32.ChecksumIEEE(data) }

func (e *evolution) describe(st state) Progress {
	history := make([]float64, len(st.history))
	for i, fitness := range st.history {
		history[i] = float64(fitness) / perfect
	}
	best := st.champion()
	return Progress{
		Generation: st.generation, Fitness: history[len(history)-1], History: history, Stage: e.referee.stage(st.generation).name,
		Out: e.Out, Best: present(best, e.Heading(e.Options, st.generation)), Nodes: best.Size(), Matches: st.matches, Elapsed: st.elapsed,
	}
}

// Rename moves the result of an evolution that is not running, with the checkpoint that lies beside it. If either name is
// taken, nothing moves and the error wraps fs.ErrExist.
func Rename(out, to string) error {
	if err := files.Rename(out, to); err != nil {
		return err
	}
	if err := files.Rename(out+CheckpointExt, to+CheckpointExt); err != nil {
		return errors.Join(err, files.Rename(to, out))
	}
	return nil
}
