package versions

import (
	"os"
	"path/filepath"
	"testing"

	"regolith/engine"
)

func TestACopyHoldsJustItsVersionAndSparesOneThatWasChanged(t *testing.T) {
	store, source := Store{Folder: t.TempDir()}, engine.Source{Path: "bots/mine.star", Text: "first\n"}
	changed, _ := store.Copy(source)
	if err := os.WriteFile(changed, []byte("changed\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	fresh, err := store.Copy(source)
	freshText, _ := os.ReadFile(fresh)
	changedText, _ := os.ReadFile(changed)
	if err != nil || filepath.Base(fresh) != "mine.star" || string(freshText) != source.Text || string(changedText) != "changed\n" {
		t.Errorf("%s holds %q and %s holds %q (%v)", fresh, freshText, changed, changedText, err)
	}
}
