package bots

import (
	"context"

	"regolith/rover"
)

// Rival is how a built-in bot did.
type Rival struct {
	Name string
	rover.Result
}

// Rivals plays every built-in bot on one setup, weakest first, for comparison with another run on it.
func Rivals(ctx context.Context, setup rover.Setup) ([]Rival, error) {
	var rivals []Rival
	for _, builtin := range All() {
		result, err := rover.Play(ctx, setup, builtin.New())
		if err != nil {
			return nil, err
		}
		rivals = append(rivals, Rival{Name: builtin.Name, Result: result})
	}
	return rivals, nil
}
