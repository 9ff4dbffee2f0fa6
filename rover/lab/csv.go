package lab

import (
	"encoding/csv"
	"io"
	"strconv"
	"time"

	"regolith/engine/words"
)

// flushEvery lets the rows of fast bots go out in blocks, and those of slow ones as they come.
const flushEvery = 10 * time.Millisecond

// CSV streams a row for each run.
type CSV struct {
	out     *csv.Writer
	row     []string
	flushed time.Time
}

// NewCSV writes the heading. Give the result's Write to Run, and Flush it afterwards.
func NewCSV(w io.Writer) (*CSV, error) {
	c := &CSV{out: csv.NewWriter(w)}
	if err := c.out.Write(
		[]string{"bot", "seed", "transmitted", "turns", "power", "moves", "hopper", "processed", "end", "fault"},
	); err != nil {
		return nil, err
	}
	return c, c.Flush()
}

// Write adds a run's row.
func (c *CSV) Write(trial Trial) error {
	c.row = append(c.row[:0], words.CSVText(trial.Bot), strconv.FormatUint(trial.Seed, 10))
	for _, n := range [...]int{trial.Transmitted, trial.Turn, trial.Power, trial.Moves, trial.Hopper, trial.Processed} {
		c.row = append(c.row, strconv.Itoa(n))
	}
	c.row = append(c.row, trial.End.String(), words.CSVText(trial.Fault))
	if err := c.out.Write(c.row); err != nil || time.Since(c.flushed) < flushEvery {
		return err
	}
	return c.Flush()
}

// Flush writes the rows that are still held back.
func (c *CSV) Flush() error {
	c.out.Flush()
	c.flushed = time.Now()
	return c.out.Error()
}
