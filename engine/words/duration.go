package words

import "time"

// Duration words a length of time in one unit, such as "40 seconds", "15 minutes" or "3 hours".
func Duration(d time.Duration) string {
	const day = 24 * time.Hour
	in := func(unit time.Duration, name string) string { return Count(max(int(d.Round(unit)/unit), 1), name) }
	switch {
	case d >= 2*day:
		return in(day, "day")
	case d >= 2*time.Hour || d == time.Hour:
		return in(time.Hour, "hour")
	case d >= 2*time.Minute || d == time.Minute:
		return in(time.Minute, "minute")
	}
	return in(time.Second, "second")
}
