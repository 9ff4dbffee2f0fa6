package cache

import (
	"bytes"
	"slices"
	"testing"
)

func FuzzRecords(f *testing.F) {
	whole := record{key: KeyOf("a"), number: 7, value: []byte("result")}
	f.Add(whole.encode())
	f.Fuzz(func(t *testing.T, rest []byte) {
		found := slices.Collect(records(append(whole.encode(), rest...)))
		if len(found) == 0 || found[0].key != whole.key || !bytes.Equal(found[0].value, whole.value) {
			t.Errorf("what follows a whole record spoiled it: %v", found)
		}
	})
}
