package batch

import (
	"encoding/csv"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"time"

	"regolith/engine/stats"
	"regolith/engine/words"
)

// flushEvery lets the rows of quick games go out in blocks, and those of slow ones as they come.
const flushEvery = 10 * time.Millisecond

// Wide is a field of a row that takes several columns.
type Wide interface {
	ColumnNames() []string
	AppendColumns(figures []int) []int
}

// CSV streams rows. A Row is a struct, whose fields' JSON names head the columns, unless they are Wide.
type CSV[Row any] struct {
	out     *csv.Writer
	cells   []string
	flushed time.Time
}

// NewCSV writes the heading. Flush the result after its last row.
func NewCSV[Row any](w io.Writer) (*CSV[Row], error) {
	c := &CSV[Row]{out: csv.NewWriter(w)}
	for field := range reflect.TypeFor[Row]().Fields() {
		if wide, ok := reflect.TypeAssert[Wide](reflect.Zero(field.Type)); ok {
			c.cells = append(c.cells, wide.ColumnNames()...)
		} else {
			c.cells = append(c.cells, field.Tag.Get("json"))
		}
	}
	return c, c.writeCells()
}

// WriteCSV writes a whole table.
func WriteCSV[Row any](w io.Writer, rows []Row) error {
	c, err := NewCSV[Row](w)
	for i := 0; err == nil && i < len(rows); i++ {
		err = c.Write(rows[i])
	}
	if err != nil {
		return err
	}
	return c.Flush()
}

// Write adds a row. A spreadsheet takes none of its text for a formula.
func (c *CSV[Row]) Write(row Row) error {
	fields := reflect.ValueOf(row)
	c.cells = c.cells[:0]
	for i := range fields.NumField() {
		field := fields.Field(i)
		if wide, ok := reflect.TypeAssert[Wide](field); ok {
			for _, figure := range wide.AppendColumns(nil) {
				c.cells = append(c.cells, strconv.Itoa(figure))
			}
		} else {
			c.cells = append(c.cells, cell(field))
		}
	}
	return c.writeCells()
}

func cell(value reflect.Value) string {
	switch {
	case value.CanInt():
		return strconv.FormatInt(value.Int(), 10)
	case value.CanUint():
		return strconv.FormatUint(value.Uint(), 10)
	case value.Kind() == reflect.String:
		return words.CSVText(value.String())
	}
	if figure, ok := value.Interface().(stats.Figure); ok {
		return figure.Cell()
	}
	return fmt.Sprint(value)
}

func (c *CSV[Row]) writeCells() error {
	if err := c.out.Write(c.cells); err != nil || time.Since(c.flushed) < flushEvery {
		return err
	}
	return c.Flush()
}

// Flush writes the rows that are still held back.
func (c *CSV[Row]) Flush() error {
	c.out.Flush()
	c.flushed = time.Now()
	return c.out.Error()
}
