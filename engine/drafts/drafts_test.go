package drafts

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func anyWork(Work) bool { return true }

// TestMain also serves as a program that keeps a draft and then waits to be killed.
func TestMain(m *testing.M) {
	folder := os.Getenv("DRAFTS_TEST_FOLDER")
	if folder == "" {
		os.Exit(m.Run())
	}
	draft := New(folder)
	for _, text := range []string{"first", "second", "last \xff"} {
		draft.Keep(Work{Path: "mine.star", Text: []byte(text)})
	}
	for work, _ := draft.read(); string(work.Text) != "last \xff"; work, _ = draft.read() {
		time.Sleep(10 * time.Millisecond)
	}
	fmt.Println("kept")
	_, _ = os.Stdin.Read(make([]byte, 1))
	draft.Discard()
}

func TestADraftIsOfferedOnlyOnceItsProgramIsKilled(t *testing.T) {
	folder := t.TempDir()
	program := exec.Command(os.Args[0])
	program.Env = append(os.Environ(), "DRAFTS_TEST_FOLDER="+folder)
	in, _ := program.StdinPipe()
	defer in.Close()
	out, _ := program.StdoutPipe()
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	if _, _, found := Recover(folder, anyWork); found {
		t.Error("the draft of a living program was taken")
	}
	_ = program.Process.Kill()
	_ = program.Wait()

	draft, work, found := Recover(folder, anyWork)
	if !found || string(work.Text) != "last \xff" || work.Path != "mine.star" {
		t.Fatalf("recovered %q, %v", work, found)
	}
	if _, _, twice := Recover(folder, anyWork); twice {
		t.Error("the draft was taken twice")
	}
	draft.Discard()
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestEachWriterHasItsOwnDraft(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "damaged.draft"), []byte("{"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"older", "discarded", "newer"} {
		draft := New(folder)
		draft.Keep(Work{Path: "mine.star", Text: []byte(text)})
		if text == "discarded" {
			draft.Discard()
		}
		if err := draft.Close(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(20 * time.Millisecond) // Longer than a tick of the clock of Windows.
	}
	for range 2 {
		if all := Abandoned(folder); len(all) != 2 || string(all[0].Text) != "newer" || string(all[1].Text) != "older" {
			t.Errorf("the drafts hold %q", all)
		}
	}
}

func TestAFailedDraftIsReportedAndTriedAgain(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "blocked")
	if err := os.WriteFile(blocked, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	draft := New(blocked)
	draft.Keep(Work{Text: []byte("work")})
	if draft.Flush() == nil {
		t.Error("a draft was written within a file")
	}
	if err := os.Remove(blocked); err != nil {
		t.Fatal(err)
	}
	if err := draft.Close(); err != nil || len(Abandoned(blocked)) != 1 {
		t.Errorf("the second try gave %v", err)
	}
}
