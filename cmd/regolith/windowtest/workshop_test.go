//go:build window

package windowtest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine/drafts"
	"regolith/engine/files"
)

// rewrite replaces all that the editor holds. Its automatic indentation does the rest.
func (a *app) rewrite(lines ...string) {
	a.t.Helper()
	a.click("Editor")
	a.press("ctrl+a")
	for i, line := range lines {
		if i > 0 {
			a.press("Return")
		}
		a.write(line)
	}
}

func TestWritingBreakingDebuggingAndRecoveringABot(t *testing.T) {
	t.Parallel()
	a := start(t)
	a.click("New bot")
	a.click("Rover")
	a.click("Create")

	a.rewrite("def drive(rover):", "n = 1", "n = n + 1", "rover.sample()", "rover.process()")
	a.press("ctrl+Return")
	a.waitFor("Transmitted 0")
	a.press("Return")
	a.write("rover.transmit()")
	a.press("ctrl+Return")
	a.waitFor("Transmitted 1, was 0")

	a.press("Return")
	a.write("print(n // 0)")
	a.press("ctrl+Return", "ctrl+Home", "Escape", "End")
	a.waitFor("The bot faulted")
	a.waitFor("an error")
	a.click("Go to line 7")
	a.until("the caret to be at the error", func() bool { return strings.HasPrefix(a.value("Editor caret"), "7:") })

	a.press("Escape", "Home", "Right")
	a.waitFor("The rover, turn 1")
	for _, line := range []string{"4", "3", "2"} {
		a.press("shift+F8")
		a.waitValue("Editor arrow", line)
	}

	a.click("Editor")
	a.press("ctrl+End")
	a.write(" # never run")
	a.until("the draft", func() bool { return draftHolds(a.Home, "never run") })
	if err := a.process.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	<-a.exited

	a = launch{Home: a.Home, Display: a.display}.start(t)
	a.waitFor("has changes that you haven't run")
	a.click("New bot")
	a.click("Rover")
	a.click("Yours")
	a.click("Open")
	if text := a.value("Editor"); !strings.HasSuffix(text, "print(n // 0) # never run") {
		t.Errorf("the editor holds:\n%s", text)
	}
}

func draftHolds(home, text string) bool {
	paths, _ := filepath.Glob(filepath.Join(files.Home(home).Unsaved("bots"), "*.draft"))
	for _, path := range paths {
		var work drafts.Work
		if data, _ := os.ReadFile(path); json.Unmarshal(data, &work) == nil && strings.Contains(string(work.Text), text) {
			return true
		}
	}
	return false
}
