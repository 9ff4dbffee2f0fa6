package mission_test

import (
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine/mission"
)

func FuzzLoad(f *testing.F) {
	f.Add(canyon, "@..?\n")
	f.Add(strings.Replace(canyon, "stretch = 9", "stretch = 2\nstretch_rows = [0]", 1), "\ufeff@..?\r\n.,?.\r\n")
	f.Add("title = 'Duel'\narena = 'infsabot'\nopponent = 'idle'\nmaps = ['canyon.map']\n"+
		"[[goal]]\ntext = 'Dig'\nmeasure = 'dug'\nat_least = 1\n", "A.\n.B\n")
	f.Fuzz(func(t *testing.T, description, ground string) {
		folder := write(t, filepath.Join(t.TempDir(), "canyon"), map[string]string{"mission.toml": description, "canyon.map": ground})
		m, err := mission.Open(folder, arenas(), "")
		if err != nil {
			if !strings.Contains(err.Error(), "canyon") {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		if len(m.Rounds()) == 0 || len(m.DealUntried(1)) != m.FreshCount() {
			t.Errorf("a mission was taken that has %d maps, and deals %d of %d", len(m.Rounds()), len(m.DealUntried(1)), m.FreshCount())
		}
	})
}
