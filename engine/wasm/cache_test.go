package wasm

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestTheCacheIsNeverNeeded(t *testing.T) {
	if runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		t.Skip("wazero makes no machine code here")
	}
	home := t.TempDir()
	t.Setenv("REGOLITH_HOME", home)
	source := program(strings.Repeat("nop ", leastCached) + "7 call tell").Source()
	play := func(when string) {
		t.Helper()
		if got := runOnce(start(t, source, backEnds()[0])); !slices.Equal(got.told, []int{7}) {
			t.Errorf("%s it gave %+v", when, got)
		}
	}
	play("at first")
	kept, _ := filepath.Glob(filepath.Join(home, "cache", "wasm", "*", "*", "*"))
	if len(kept) != 1 {
		t.Fatalf("the cache holds %q", kept)
	}
	play("from the cache")

	rewritten := filepath.Join(kept[0], "..", "..", "rewritten")
	module, err := os.ReadFile(rewritten)
	if err != nil {
		t.Fatal(err)
	}
	module[bytes.LastIndex(module, []byte("\x41\x07"))+1]++
	if err := os.WriteFile(rewritten, module, 0o600); err != nil {
		t.Fatal(err)
	}
	play("with a changed number in the cache")

	code, _ := os.ReadFile(kept[0])
	if err := os.WriteFile(kept[0], code[:len(code)/2], 0o600); err != nil {
		t.Fatal(err)
	}
	play("with a damaged cache")
	if _, err := os.Stat(kept[0]); err == nil {
		t.Error("the damaged file is still there")
	}

	notAFolder := filepath.Join(home, "file")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("REGOLITH_HOME", notAFolder)
	play("with nowhere to write")
}

func TestTheCacheKeepsWhatWasUsedLast(t *testing.T) {
	cache := t.TempDir()
	names := []string{strings.Repeat("a", 64), strings.Repeat("b", 64), strings.Repeat("c", 64), "not ours"}
	for i, age := range []time.Duration{2, 3, 1, 4} {
		folder := filepath.Join(cache, names[i])
		if err := os.Mkdir(folder, 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, "code"), make([]byte, 100_000), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(folder, time.Time{}, time.Now().Add(-age*time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	trimCache(cache, 250_000)
	for i, want := range []bool{true, false, true, true} {
		if _, err := os.Stat(filepath.Join(cache, names[i])); (err == nil) != want {
			t.Errorf("%s: kept is %v", names[i], !want)
		}
	}
}
