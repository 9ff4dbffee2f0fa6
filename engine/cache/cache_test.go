package cache

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"
)

var series = KeyOf("a", "b")

func fill(c *Cache, first, count uint64) {
	for number := first; number < first+count; number++ {
		c.Put(series, number, fmt.Append(nil, "value ", number))
	}
}

// held returns how many values a cache has, and checks each.
func held(t *testing.T, c *Cache) int {
	t.Helper()
	numbers := slices.Collect(c.Numbers(series))
	for _, number := range numbers {
		if value, _ := c.Get(series, number); string(value) != fmt.Sprint("value ", number) {
			t.Errorf("%d is %q", number, value)
		}
	}
	return len(numbers)
}

func TestValuesBelongToOneBuildScopeAndKey(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	c := Open(folder, "rules")
	defer c.Close()
	fill(c, 0, 3) // It is not closed yet, as after a kill.
	if _, ok := Open(folder, "rules").Get(KeyOf("ab", ""), 0); ok || held(t, Open(folder, "rules")) != 3 {
		t.Error("the values are not under their key alone")
	}
	if held(t, Open(folder, "other rules")) != 0 || held(t, openFor("another build", folder, "rules")) != 0 {
		t.Error("a stale value was served")
	}
}

func TestATornOrDamagedFileLosesOnlyItsEnd(t *testing.T) {
	folder := t.TempDir()
	c := Open(folder, "")
	fill(c, 0, 3)
	c.Close()
	path := filepath.Join(folder, list(folder)[0].Name())
	whole, _ := os.ReadFile(path)
	for at := range whole {
		flipped := bytes.Clone(whole)
		flipped[at] ^= 0x10
		for _, data := range [][]byte{whole[:at], flipped, append(whole[:at:at], make([]byte, 100)...)} {
			if err := os.WriteFile(path, data, 0o666); err != nil {
				t.Fatal(err)
			}
			if got, least := held(t, Open(folder, "")), (at-3)*3/len(whole); got < least || got == 3 {
				t.Errorf("spoilt at byte %d of %d, it holds %d values", at, len(whole), got)
			}
		}
	}
}

func TestTwoWritersAtOnceLoseNothing(t *testing.T) {
	folder := t.TempDir()
	var writers sync.WaitGroup
	for writer := range uint64(2) {
		writers.Go(func() {
			c := Open(folder, "")
			defer c.Close()
			fill(c, writer*500, 1000)
		})
	}
	writers.Wait()
	if got := held(t, Open(folder, "")); got != 1500 {
		t.Errorf("%d values are left of 1500", got)
	}
}

func TestTheFolderStaysWithinItsLimitAndKeepsWhatIsUsed(t *testing.T) {
	folder := t.TempDir()
	for _, scope := range []string{"used", "unused"} {
		c := Open(folder, scope)
		fill(c, 0, 1)
		c.Close()
	}
	notes := filepath.Join(folder, "notes.txt")
	if err := os.WriteFile(notes, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for _, info := range list(folder) {
		_ = os.Chtimes(filepath.Join(folder, info.Name()), time.Time{}, time.Now().Add(-time.Hour))
	}
	c := Open(folder, "large")
	defer c.Close()
	for number := range uint64(MaxBytes/fileBytes + 8) {
		Open(folder, "used")
		c.Put(series, number, make([]byte, fileBytes-100))
	}
	total := int64(0)
	for _, info := range list(folder) {
		total += info.Size()
	}
	_, err := os.Stat(notes)
	if err != nil || total > MaxBytes || held(t, Open(folder, "used")) != 1 || held(t, Open(folder, "unused")) != 0 {
		t.Errorf("%d bytes are left, %v", total, err)
	}
}

func TestAFolderThatCannotBeWrittenIsAnEmptyCache(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "a file")
	if err := os.WriteFile(blocked, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for _, folder := range []string{"", blocked} {
		c := Open(folder, "")
		fill(c, 0, 2)
		c.Close()
		if held(t, Open(folder, "")) != 0 {
			t.Errorf("%q holds values", folder)
		}
	}
}
