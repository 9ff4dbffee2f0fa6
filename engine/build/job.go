package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"regolith/engine"
	"regolith/engine/words"
)

const (
	// productName is that of the module in a job's folder.
	productName = "bot.wasm"
	// maxOutput is the most bytes kept of what a compiler says.
	maxOutput = 64 << 10
	// lingerTime is how long a cancelled compiler's own children may keep its output open.
	lingerTime = 200 * time.Millisecond
)

// job is one build. The compiler runs in an empty folder of its own, so no settings that lie near the source are obeyed.
// It is given fixed names and absolute paths, so no file's name can be taken for an option.
type job struct {
	source engine.Source
	// absolute is the source's path, and support that of the support file, if it needs one.
	absolute, support string
	folder            string
	output            string
}

// name returns the source's name as the compiler is told it, which fits between quotes on one line.
func (j *job) name() string {
	return strings.NewReplacer(`"`, "'", `\`, "_").Replace(words.Printable(filepath.Base(j.absolute)))
}

func (j *job) write(name, text string) error {
	return os.WriteFile(filepath.Join(j.folder, name), []byte(text), 0o600)
}

// run runs a compiler, and keeps what it says. It reports whether that succeeded; an error is that it couldn't be run.
func (j *job) run(ctx context.Context, environment []string, program string, args ...string) (succeeded bool, err error) {
	var output boundedText
	command := exec.CommandContext(ctx, program, args...)
	command.Dir = j.folder
	command.Env = append(command.Environ(), environment...)
	command.Stdout = &output
	command.Stderr = &output
	command.WaitDelay = lingerTime
	confine(command)
	err = command.Run()
	j.output = strings.TrimSpace(strings.ReplaceAll(strings.ToValidUTF8(string(output), "?"), "\r\n", "\n"))
	_, exited := errors.AsType[*exec.ExitError](err)
	switch {
	case ctx.Err() != nil:
		return false, context.Cause(ctx)
	case err != nil && !exited:
		return false, fmt.Errorf("can't run %s: %w", program, err)
	}
	return err == nil, nil
}

// said reports whether the compiler's output has any of some phrases.
func (j *job) said(phrases ...string) bool {
	for _, phrase := range phrases {
		if strings.Contains(j.output, phrase) {
			return true
		}
	}
	return false
}

// boundedText keeps the start of what is written to it.
type boundedText []byte

func (b *boundedText) Write(data []byte) (int, error) {
	*b = append(*b, data[:min(len(data), maxOutput-len(*b))]...)
	return len(data), nil
}

// find returns the path of a program, or "". It looks in some usual folders too, since
// an app that was started from the desktop doesn't get the PATH of the user's shell.
func find(name string, usual ...string) string {
	for _, folder := range append([]string{""}, usual...) {
		if path, err := exec.LookPath(filepath.Join(folder, name)); err == nil {
			return path
		}
	}
	return ""
}

// advice is what to install, on each desktop.
type advice struct{ linux, mac, windows string }

func (a advice) on(system string) string {
	return cmp.Or(map[string]string{"darwin": a.mac, "windows": a.windows}[system], a.linux)
}

// missing returns the error for a compiler that isn't there, or not all of it.
func (j *job) missing(what string, install advice) error {
	j.output = ""
	return fmt.Errorf("building %s needs %s: %s", j.source.Path, what, install.on(runtime.GOOS))
}
