//go:build !linux

package window

import "time"

// threadTime stands in for a thread's processor time with the time of day.
func threadTime() time.Duration { return time.Duration(time.Now().UnixNano()) }
