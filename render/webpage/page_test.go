package webpage

import (
	"bytes"
	"encoding/base64"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"regolith/engine"
	"regolith/engine/replay"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func smallPlayer() *Player {
	return &Player{Module: []byte("module"), Runtime: []byte("// runtime"), Licences: []byte("Copyright <somebody>")}
}

// noise returns a replay of about a size, however it is packed.
func noise(size int, bots ...string) *replay.File {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return &replay.File{
		Header:   replay.Header{Plan: engine.Plan{Arena: engine.Infsabot, Bots: bots}},
		Sections: map[string]replay.Section{"noise": {data}},
	}
}

func TestAPageHoldsItsReplayWhole(t *testing.T) {
	file := noise(3*pieceBytes, "a", "b")
	var held []byte
	for _, piece := range regexp.MustCompile(`class="replay">([^<]*)<`).FindAllSubmatch(must(smallPlayer().Page(file)), -1) {
		held = append(held, must(base64.StdEncoding.DecodeString(string(piece[1])))...)
	}
	if !bytes.Equal(held, must(file.Encode())) {
		t.Error("the page holds another replay")
	}
}

func TestNoNameAddsMarkupOrFillsAPlaceholder(t *testing.T) {
	markup := func(bots ...string) [3]int {
		page := must(smallPlayer().Page(noise(1, bots...)))
		return [3]int{bytes.Count(page, []byte("<")), bytes.Count(page, []byte(`"`)), bytes.Count(page, []byte("// runtime"))}
	}
	for _, name := range []string{`"><img src=x onerror=alert(1)>`, "<!--<script>", "{{script}}", "{{pieces}}"} {
		if got, want := markup(name, name), markup("a", "b"); got != want {
			t.Errorf("%s makes the counts %v, not %v", name, got, want)
		}
	}
	if page := must(smallPlayer().Page(noise(1, "a"))); !bytes.Contains(page, []byte("Copyright &lt;somebody&gt;")) {
		t.Error("the licences are missing, or not text")
	}
}

func TestAReplayThatDoesNotFitIsRefusedWithBothSizes(t *testing.T) {
	player := smallPlayer()
	player.Module = make([]byte, 6_000_000)
	if page, err := player.Page(noise(700_000, "a")); err != nil || len(page) >= MaxBytes {
		t.Errorf("one that fits gave %d bytes, %v", len(page), err)
	}
	_, err := player.Page(noise(800_000, "a"))
	if err == nil || !strings.Contains(err.Error(), "takes 0.80 MB, and a web page has room for 0.74 MB") {
		t.Errorf("one that doesn't gave %v", err)
	}
}

func TestAPlayerIsRefusedIfItsCodeChangedBeforeTheProgramWasBuilt(t *testing.T) {
	folder, builtAt := t.TempDir(), time.Now()
	if _, err := load(os.DirFS(folder), nil, builtAt); !errors.Is(err, ErrNoPlayer) {
		t.Errorf("with none, got %v", err)
	}
	project := func(text string, changed time.Duration) fstest.MapFS {
		return fstest.MapFS{"render/viewer.go": {Data: []byte(text), ModTime: builtAt.Add(changed)}}
	}
	must(0, smallPlayer().Store(folder, project("old", 0), []string{"render/viewer.go"}))
	for name, c := range map[string]struct {
		project fstest.MapFS
		want    error
	}{
		"untouched":     {project: project("old", -time.Hour)},
		"changed":       {project: project("new", -time.Hour), want: ErrStale},
		"changed since": {project: project("new", time.Hour)},
		"gone":          {project: fstest.MapFS{}},
	} {
		player, err := load(os.DirFS(folder), c.project, builtAt)
		if !errors.Is(err, c.want) || err == nil && string(player.Module) != "module" {
			t.Errorf("with the source %s, got %v", name, err)
		}
	}
	must(0, os.WriteFile(filepath.Join(folder, stampFile), []byte(`{"versions": {"format": 1}}`), 0o666))
	if _, err := load(os.DirFS(folder), nil, builtAt); !errors.Is(err, ErrStale) {
		t.Errorf("for another format, and with no source, got %v", err)
	}
}
