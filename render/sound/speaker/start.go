//go:build !js

package speaker

import "time"

// latency is the length of the system's buffer, and of ours before it.
const latency = 50 * time.Millisecond

// urgeStart has nothing to do: a desktop's device starts by itself.
func urgeStart() {}
