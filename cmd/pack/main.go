// Pack makes what the Go compiler doesn't: the web player and the licence texts that `go generate ./...` puts
// inside the program, and the archives of a release.
package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/alecthomas/kong"
)

type commands struct {
	Player   playerCommand   `cmd:"" help:"Build the web player, for the next build of the program to take in."`
	Licences licencesCommand `cmd:"" help:"Gather the licence texts, likewise."`
	Release  releaseCommand  `cmd:"" help:"Do both, and build an archive for each desktop."`
}

func main() {
	command := kong.Parse(new(commands), kong.Name("pack"))
	// Paths on the command line are whole by now.
	top, err := output(exec.Command("go", "list", "-m", "-f", "{{.Dir}}"))
	command.FatalIfErrorf(err)
	command.FatalIfErrorf(os.Chdir(top))
	command.FatalIfErrorf(command.Run())
}

// output runs a command, and returns what it prints. Its error holds the command's complaints.
func output(command *exec.Cmd) (string, error) {
	var complaints bytes.Buffer
	command.Stderr = &complaints
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", command, err, &complaints)
	}
	return strings.TrimSpace(string(printed)), nil
}
