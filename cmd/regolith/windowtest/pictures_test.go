//go:build window

package windowtest

import (
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

var pictures = flag.Bool("pictures", false, "take the manual's pictures again")

// TestPictures writes render/manual/pictures. The same seeds give the same scenes each time, but for the ladder's new maps.
func TestPictures(t *testing.T) {
	if !*pictures {
		t.Skip("it changes the manual, so it needs -pictures")
	}
	t.Run("match", pictureMatch)
	t.Run("rover", pictureRover)
	t.Run("code", pictureCode)
	t.Run("mission", pictureMission)
	t.Run("ladder", pictureLadder)
	t.Run("screens", pictureScreens)
}

// picture saves a part of the window, or all of it for an empty part, in few enough colours to keep the program small.
func (a *app) picture(name string, part image.Rectangle) {
	a.t.Helper()
	time.Sleep(2 * time.Second) // The camera glides to a halt.
	file := filepath.Join("..", "..", "..", "render", "manual", "pictures", name+".png")
	a.capture(file)
	crop := fmt.Sprintf("%dx%d+%d+%d", part.Dx(), part.Dy(), part.Min.X, part.Min.Y)
	a.execute(
		exec.Command("convert", file, "-crop", crop, "+repage", "+dither", "-colors", "255", "-strip", "-quality", "90", "PNG8:"+file),
	)
}

// openPaused plays a game without a window, and opens its replay at the start.
func openPaused(t *testing.T, command ...string) *app {
	replay := filepath.Join(t.TempDir(), "game.replay")
	play := exec.Command(*binary, append(command, "--save", replay)...)
	play.Env = append(os.Environ(), "REGOLITH_HOME="+t.TempDir())
	if out, err := play.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	a := start(t, replay)
	a.click("Pause")
	a.press("Home")
	return a
}

// skip goes on by a multiple of 50 turns.
func (a *app) skip(turns int) { a.press(slices.Repeat([]string{"period"}, turns/50)...) }

func pictureMatch(t *testing.T) {
	a := openPaused(t, "infsabot", "match", "spy", "renegade", "--map", "veins", "--seed", "3", "--set", "turn_limit=400")
	a.skip(250)
	a.press("l", "y") // To the killer of the robot that died last.
	a.picture("match", image.Rectangle{})
	a.press("i", "j")
	a.picture("legend", a.besideRail())
	a.press("j", "t", "g", "plus")
	middle := a.within("Board", 0.5, 0.5)
	a.picture("sight", image.Rect(-260, -216, 260, 216).Add(middle))
}

// besideRail returns the board and the legend, without the buttons around them.
func (a *app) besideRail() image.Rectangle {
	const railWidth = 40
	r := a.find("Board").Box
	r.Min.X = railWidth
	return r
}

func pictureRover(t *testing.T) {
	a := openPaused(t, "rover", "run", "champion", "--seed", "1")
	a.skip(400)
	a.picture("rover", image.Rectangle{})

	a = start(t, "rover", "play", "--seed", "4")
	a.find("Finish")
	a.press("s", "Right", "s", "Right", "s", "p", "Up", "Up", "Left", "Left", "Left", "Down", "Right", "i", "j", "g", "plus")
	a.picture("ground", a.besideRail().Intersect(image.Rect(0, 0, 800, 440)))
}

func pictureCode(t *testing.T) {
	const script = `def drive(rover):
    while rover.power > 100:
        ahead = rover.sense(E)
        if ahead == IMPASSABLE:
            rover.move(N)
        else:
            rover.move(E)
        rover.sample()
        if rover.hopper == 3:
            rover.process()
    rover.transmit()
`
	path := filepath.Join(t.TempDir(), "my-rover.star")
	if err := os.WriteFile(path, []byte(script), 0o666); err != nil {
		t.Fatal(err)
	}
	a := start(t, "rover", "watch", path, "--seed", "4")
	a.waitFor("Transmitted")
	a.press("End", "Escape", "Home", "Right", "Right", "Right", "Right", "Right", "g", "plus", "plus")
	a.waitFor("The rover, turn 5")
	a.picture("code", image.Rectangle{})
}

func pictureMission(t *testing.T) {
	a := start(t, "mission", "play", "loops")
	a.find("Run")
	a.picture("mission", image.Rectangle{})
}

func pictureLadder(t *testing.T) {
	a := start(t)
	a.click("Campaign")
	a.click("Ladder")
	a.click("Begin a bot")
	a.click("Examples")
	a.click("colony.star")
	a.click("Create")
	for _, rung := range []string{"digger", "expander", "soldier"} {
		a.click("Rung " + rung)
		a.click("Challenge")
		a.waitFor(": you won")
	}
	a.picture("ladder", image.Rectangle{})
}

func pictureScreens(t *testing.T) {
	a := start(t)
	visit := func(door, name string, prepare func()) {
		a.click(door)
		prepare()
		a.picture(name, image.Rectangle{})
		a.click("Back")
	}
	visit("Campaign", "campaign", func() {})
	visit("Rover setup", "setup", func() {
		a.fill("Seed", "7")
		a.press("Escape")
	})
	visit("Rover lab", "lab", func() {
		a.fill("Seed", "1")
		a.click("Start")
		a.waitFor("Finished")
	})
	visit("Tournament", "tournament", func() {
		a.fill("Seed", "1")
		a.press("Escape", "r")
		a.fill("Size of the board", "24")
		a.click("Close")
		a.click("Start")
		a.waitFor("Finished")
	})
	a.picture("home", image.Rectangle{})
}
