// A rover. A sample scores when it has been processed and transmitted.
// The file regolith_rover.go lists all that a rover can do.

//go:build wasip1

package main

// Drive is called once, for the whole run.
func Drive(rover *Rover) {
	// Wander, and stop while there is still power to send.
	for rover.Power > 150 {
		if here := rover.SenseHere(); here == Smooth || here == Rough {
			rover.Sample()
		}
		if rover.Hopper >= Rules.ProcessBatch {
			rover.Process()
		}
		rover.Move(Dirs[rover.Random(4)])
	}
	rover.Process()
	rover.Transmit()
	println("sent", rover.Transmitted)
}
