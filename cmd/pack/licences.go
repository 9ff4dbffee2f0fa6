package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"regolith/engine/files"
)

const licencesFile = "cmd/regolith/built/licences.txt"

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying)([-_][^.]*)?(\.md|\.txt)?$`)
	// noticeName is that of a file, or a folder of them, which may go with a licence.
	noticeName = regexp.MustCompile(`(?i)^(notice|patents|(third_party_)?licen[cs]es)(\.md|\.txt)?$`)
)

// The fonts' licence is in neither their packages nor a file that is named for it.
const fontPackages, fontLicence = "golang.org/x/image/font/gofont/", "font/gofont/ttfs/README"

type licencesCommand struct{}

// Run writes one text for every desktop. Each has the player inside.
func (licencesCommand) Run() error {
	targets := []target{browser()}
	for _, e := range editions() {
		targets = append(targets, e.targets...)
	}
	var packages []goPackage
	for _, t := range targets {
		more, err := t.packages()
		if err != nil {
			return err
		}
		packages = append(packages, more...)
	}
	golang, err := toolchain()
	if err != nil {
		return err
	}
	text, err := gatherLicences(golang, packages)
	if err != nil {
		return err
	}
	return files.Write(licencesFile, text)
}

// gatherLicences returns the texts that cover some packages. It fails if any is missing.
func gatherLicences(golang goModule, packages []goPackage) ([]byte, error) {
	// Each file's heading leads to its path.
	found := map[string]string{}
	for _, p := range packages {
		if p.isOwn() {
			continue
		}
		module := golang
		if p.Module != nil {
			module = *p.Module
		}
		names, err := licenceFiles(module, p)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			found[fmt.Sprintf("%s %s: %s", module.Path, module.Version, name)] = filepath.Join(module.Dir, name)
		}
	}
	var all bytes.Buffer
	all.WriteString("Regolith is built with these works of others, each under its own terms.\n")
	for _, heading := range slices.Sorted(maps.Keys(found)) {
		text, err := os.ReadFile(found[heading])
		if err != nil {
			return nil, fmt.Errorf("a licence is missing: %w", err)
		}
		fmt.Fprintf(&all, "\n%s\n%s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 80), heading, bytes.TrimRight(text, "\r\n"))
	}
	return all.Bytes(), nil
}

// licenceFiles returns those of a package, from the top of its module. Code that a module has taken from elsewhere
// has its own in a folder on the way up, or a notice at the top.
func licenceFiles(module goModule, p goPackage) ([]string, error) {
	folder, err := filepath.Rel(module.Dir, p.Dir)
	if err != nil {
		return nil, err
	}
	var names []string
	if strings.HasPrefix(p.ImportPath, fontPackages) {
		names = append(names, fontLicence)
	}
	for folder := filepath.ToSlash(folder); ; folder = path.Dir(folder) {
		more, err := licencesIn(module, folder)
		if err != nil {
			return nil, err
		}
		names = append(names, more...)
		if folder != "." {
			continue
		}
		if !slices.ContainsFunc(more, licenceName.MatchString) {
			return nil, fmt.Errorf("a licence is missing: %s %s has none in %s", module.Path, module.Version, module.Dir)
		}
		return names, nil
	}
}

func licencesIn(module goModule, folder string) ([]string, error) {
	entries, err := os.ReadDir(filepath.Join(module.Dir, folder))
	var names []string
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		switch {
		case !licenceName.MatchString(entry.Name()) && !noticeName.MatchString(entry.Name()):
		case entry.IsDir():
			inside, err := os.ReadDir(filepath.Join(module.Dir, name))
			if err != nil {
				return nil, err
			}
			for _, file := range inside {
				names = append(names, path.Join(name, file.Name()))
			}
		default:
			names = append(names, name)
		}
	}
	return names, err
}
