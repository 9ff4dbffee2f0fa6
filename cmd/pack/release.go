package main

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"regolith/engine/files"
)

//go:embed files
var fixedFiles embed.FS

// edition is one archive of a release.
type edition struct {
	name, ending string
	targets      []target
	// wrap makes what a desktop needs of the targets' programs.
	wrap func(programs [][]byte, version version) ([]entry, error)
}

func editions() []edition {
	return []edition{
		{name: "linux-amd64", ending: tarEnding, targets: []target{desktop("linux", "amd64")}, wrap: wrapForLinux},
		{name: "linux-arm64", ending: tarEnding, targets: []target{desktop("linux", "arm64")}, wrap: wrapForLinux},
		{name: "windows-amd64", ending: zipEnding, targets: []target{desktop("windows", "amd64")}, wrap: wrapForWindows},
		{name: "windows-arm64", ending: zipEnding, targets: []target{desktop("windows", "arm64")}, wrap: wrapForWindows},
		{name: "macos", ending: zipEnding, targets: []target{desktop("darwin", "amd64"), desktop("darwin", "arm64")}, wrap: wrapForMac},
	}
}

// version is what git calls a commit, such as v1.2.0-3-g4bcb4a6.
type version string

// numbers returns the three of its tag, which Windows and macOS need. Without a tag they are 0.
func (v version) numbers() (numbers [3]uint16) {
	if parts := regexp.MustCompile(`^v?(\d+)\.(\d+)(?:\.(\d+))?`).FindStringSubmatch(string(v)); parts != nil {
		for i := range numbers {
			number, _ := strconv.ParseUint(parts[i+1], 10, 16) // One that is left out is 0.
			numbers[i] = uint16(number)
		}
	}
	return numbers
}

type releaseCommand struct {
	Folder string   `arg:"" optional:"" type:"path" default:"dist" help:"Where the archives go."`
	Only   []string `placeholder:"NAME" help:"Build only these, such as linux-amd64 or macos."`
}

func (c *releaseCommand) Run() error {
	chosen := slices.DeleteFunc(editions(), func(e edition) bool { return len(c.Only) > 0 && !slices.Contains(c.Only, e.name) })
	if len(chosen) < len(c.Only) {
		return fmt.Errorf("not all of %s are archives of a release", strings.Join(c.Only, ", "))
	}
	r, err := prepareRelease()
	if err != nil {
		return err
	}
	var checksums []byte
	for _, e := range chosen {
		name, data, err := r.archive(e)
		if err != nil {
			return err
		}
		if err := files.Write(filepath.Join(c.Folder, name), data); err != nil {
			return err
		}
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(name)
	}
	return files.Write(filepath.Join(c.Folder, "SHA256SUMS"), checksums)
}

// release is what all the archives share.
type release struct {
	version version
	// date is that of the commit, so that the same commit gives the same archives.
	date   time.Time
	papers []entry
}

func prepareRelease() (*release, error) {
	if err := (playerCommand{}).Run(); err != nil {
		return nil, err
	}
	if err := (licencesCommand{}).Run(); err != nil {
		return nil, err
	}
	described, err := output(exec.Command("git", "describe", "--tags", "--always", "--dirty"))
	if err != nil {
		return nil, err
	}
	committed, err := output(exec.Command("git", "log", "-1", "--format=%cI"))
	if err != nil {
		return nil, err
	}
	date, err := time.Parse(time.RFC3339, committed)
	if err != nil {
		return nil, err
	}
	papers, err := readPapers()
	return &release{version: version(described), date: date.UTC(), papers: papers}, err
}

// readPapers returns the licences, and the manual with its pictures and example bots.
func readPapers() ([]entry, error) {
	listing, err := output(exec.Command("git", "ls-files", "-z", "*.md", "*/pictures/*", "*/examples/*", ":!cmd", ":!"+playerFolder))
	if err != nil {
		return nil, err
	}
	licences, err := os.ReadFile(licencesFile)
	if err != nil {
		return nil, err
	}
	papers := []entry{{path: "LICENCES.txt", data: licences}}
	for path := range strings.SplitSeq(strings.TrimSuffix(listing, "\x00"), "\x00") {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		papers = append(papers, entry{path: path, data: data})
	}
	return papers, nil
}

func (r *release) archive(e edition) (name string, data []byte, err error) {
	var programs [][]byte
	for _, t := range e.targets {
		program, err := t.build("-X main.version=" + string(r.version))
		if err != nil {
			return "", nil, err
		}
		programs = append(programs, program)
	}
	entries, err := e.wrap(programs, r.version)
	if err != nil {
		return "", nil, err
	}
	folder := fmt.Sprintf("regolith-%s-%s", r.version, e.name)
	data, err = archive(e.ending, folder, r.date, slices.Concat(entries, r.papers))
	return folder + e.ending, data, err
}

func fixedFile(name string) []byte {
	data, err := fixedFiles.ReadFile("files/" + name)
	if err != nil {
		panic(err) // The files are compiled in.
	}
	return data
}
