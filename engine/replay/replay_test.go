package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"regolith/engine"
)

func sample(day int) *File {
	return &File{
		Header: Header{
			Plan:  engine.Plan{Arena: engine.Infsabot, Bots: []string{"bots/a?.star", "idle"}, Seed: 7},
			Saved: time.Date(2027, 1, day, 0, 0, 0, 0, time.UTC), Thumbnail: []string{"AB"},
		},
		Version:  FormatVersion,
		Sections: map[string]Section{"orders": {bytes.Repeat([]byte("abc"), 5000)}, "empty": {{}}},
	}
}

func encode(tb testing.TB, file *File) []byte {
	tb.Helper()
	data, err := file.Encode()
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// forge changes the preamble and mends its checksum.
func forge(data []byte, change func(*preamble)) []byte {
	var start preamble
	data = slices.Clone(data)
	_, _ = binary.Decode(data, binary.LittleEndian, &start)
	change(&start)
	_, _ = binary.Encode(data, binary.LittleEndian, start)
	binary.LittleEndian.PutUint32(data[preambleBytes-4:], crc32.ChecksumIEEE(data[:preambleBytes-4]))
	return data
}

func expectRefusal(t *testing.T, data []byte, want error) {
	t.Helper()
	if _, err := Decode(data); !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func TestRoundTrip(t *testing.T) {
	if got, err := Decode(encode(t, sample(1))); err != nil || !reflect.DeepEqual(got, sample(1)) {
		t.Fatalf("got %+v, %v", got, err)
	}
}

func TestEveryBadFileSaysHow(t *testing.T) {
	good := encode(t, sample(1))
	for at := range good {
		expectRefusal(t, good[:at], ErrCut)
		flipped, want := slices.Clone(good), ErrDamaged
		flipped[at] ^= 0x10
		if at < len(magic) {
			want = ErrForeign
		}
		expectRefusal(t, flipped, want)
	}
	expectRefusal(t, append(slices.Clone(good), 0), ErrDamaged)
	expectRefusal(t, []byte("PK"), ErrForeign)
	expectRefusal(t, forge(good, func(p *preamble) { p.Version++ }), ErrNewer)
	expectRefusal(t, forge(good, func(p *preamble) { p.Body.Unpacked = 4e9 }), ErrTooLarge)
	expectRefusal(t, forge(good, func(p *preamble) { p.Body.Unpacked = MaxBytes }), ErrDamaged)
	expectRefusal(t, forge(good, func(p *preamble) { p.Body.Unpacked = 10 }), ErrDamaged)
}

func TestTheBestPackingStillOpens(t *testing.T) {
	file := sample(1)
	file.Sections["orders"] = Section{make([]byte, 32<<20)}
	if got, err := Decode(encode(t, file)); err != nil || got.Sections["orders"].Len() != 32<<20 {
		t.Fatal(err)
	}
}

func TestLibrary(t *testing.T) {
	library := Library{filepath.Join(t.TempDir(), "not yet")}
	expectNames := func(want string) []Entry {
		t.Helper()
		entries, err := library.List()
		var names []string
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		if got := strings.Join(names, "|"); got != want || err != nil {
			t.Fatalf("got %s, %v; want %s", got, err, want)
		}
		return entries
	}
	expectNames("")
	for day := range 2 {
		if _, err := library.Save(sample(day + 1)); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(library.Folder, "0.replay"), []byte("junk"), 0o666); err != nil {
		t.Fatal(err)
	}
	entries := expectNames("a_ v idle, seed 7 (2)|a_ v idle, seed 7|0")
	if !errors.Is(entries[2].Err, ErrForeign) {
		t.Errorf("the bad file has %v", entries[2].Err)
	}
	if _, err := library.Rename(entries[0].Path, "0"); err == nil {
		t.Error("renaming overwrote a game")
	}
	_, err := library.Rename(entries[0].Path, "../final")
	err = errors.Join(err, library.Delete(entries[1].Path))
	if err != nil {
		t.Fatal(err)
	}
	expectNames("_final|0")
}

func TestThumbnailKeepsRobots(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat(".", 200)}, 100)
	rows[99] = rows[99][1:] + "A"
	if small := Thumbnail(rows, "A"); len(small) != 34 || small[33] != strings.Repeat(".", 66)+"A" {
		t.Errorf("got %d rows, ending in %s", len(small), small[len(small)-1])
	}
}

// FuzzDecode mends the checksums, so that the fuzzer gets past them.
func FuzzDecode(f *testing.F) {
	good := encode(f, sample(1))
	f.Add(good)
	f.Fuzz(func(t *testing.T, data []byte) {
		if len(data) >= preambleBytes {
			data = forge(data, func(p *preamble) {
				rest := data[preambleBytes:]
				p.Header.Packed = min(p.Header.Packed, uint32(len(rest)))
				header, body := rest[:p.Header.Packed], rest[p.Header.Packed:]
				p.Header.CRC, p.Body.CRC, p.Body.Packed = crc32.ChecksumIEEE(header), crc32.ChecksumIEEE(body), uint32(len(body))
			})
		}
		_, err := Decode(data)
		known := func(kind error) bool { return errors.Is(err, kind) }
		if err != nil && !slices.ContainsFunc([]error{ErrForeign, ErrCut, ErrDamaged, ErrNewer, ErrTooLarge}, known) {
			t.Fatalf("an error that doesn't say which: %v", err)
		}
	})
}
