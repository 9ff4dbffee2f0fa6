package sandbox

import "time"

func SetTimeGrace(grace time.Duration) { timeGrace = grace }

// Burn takes so much processor time, however busy the machine.
func Burn(length time.Duration) {
	for end := CPUTime() + length; CPUTime() < end; {
		continue
	}
}
