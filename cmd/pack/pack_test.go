package main

import (
	"archive/zip"
	"bytes"
	"debug/macho"
	"encoding/binary"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// module returns a package of a module that has some files, each holding its own name.
func module(t *testing.T, importPath, folder string, names ...string) goPackage {
	m := &goModule{Dir: t.TempDir(), Path: "example.com/m", Version: "v1.0.0"}
	for _, name := range append(names, folder+"/code.go") {
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(m.Dir, name)), 0o777))
		must(0, os.WriteFile(filepath.Join(m.Dir, name), []byte("The text of "+name), 0o666))
	}
	return goPackage{Dir: filepath.Join(m.Dir, folder), ImportPath: importPath, Module: m}
}

func TestLicencesAreThoseOfWhatIsLinkedIn(t *testing.T) {
	wanted := []string{"LICENSE-MIT", "NOTICE.md", "THIRD_PARTY_LICENSES/Sun", "a/COPYING", "a/b/licence.txt"}
	unwanted := []string{"a/license.go", "other/LICENSE", "README.md"}
	text := string(must(gatherLicences(goModule{}, []goPackage{module(t, "", "a/b", append(wanted, unwanted...)...)})))
	if got := strings.Count(text, "The text of"); got != len(wanted) {
		t.Errorf("there are %d texts:\n%s", got, text)
	}
	for _, name := range wanted {
		if !strings.Contains(text, "example.com/m v1.0.0: "+name) || !strings.Contains(text, "The text of "+name) {
			t.Errorf("%s is missing", name)
		}
	}
}

func TestAMissingLicenceIsAFailure(t *testing.T) {
	for name, p := range map[string]goPackage{
		"a module":  module(t, "", "a", "NOTICE", "a/LICENSE"),
		"the fonts": module(t, fontPackages+"gobold", "font/gofont/gobold", "LICENSE"),
	} {
		if _, err := gatherLicences(goModule{}, []goPackage{p}); err == nil || !strings.Contains(err.Error(), "a licence is missing") {
			t.Errorf("without that of %s, got %v", name, err)
		}
	}
}

func TestThePlayersLicencesCoverGoTheFontsAndWhatEbitengineTookIn(t *testing.T) {
	text := string(must(gatherLicences(must(toolchain()), must(browser().packages()))))
	for _, want := range []string{"\nGo 1.", "Bigelow & Holmes", "Apache License", "Marcus Geelnard", "xxhash/LICENSE.txt"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing", want)
		}
	}
}

func TestAVersionsNumbersAreThoseOfItsTag(t *testing.T) {
	for v, want := range map[version][3]uint16{"v1.20.3-4-gabc1234": {1, 20, 3}, "2.1": {2, 1}, "1234567": {}, "4bcb4a6-dirty": {}} {
		if got := v.numbers(); got != want {
			t.Errorf("%s gave %v", v, got)
		}
	}
}

func TestTheMacAppHoldsBothProgramsAndItsIcon(t *testing.T) {
	var programs [][]byte
	for _, cpu := range []macho.Cpu{macho.CpuAmd64, macho.CpuArm64} {
		header := must(binary.Append(nil, binary.LittleEndian, macho.FileHeader{Magic: macho.Magic64, Cpu: cpu, Type: macho.TypeExec}))
		programs = append(programs, append(header, "\x00\x00\x00\x00 and its code"...))
	}
	data := must(archive(zipEnding, "top", time.Now(), must(wrapForMac(programs, "v1.2.3"))))
	app := must(fs.Sub(must(zip.NewReader(bytes.NewReader(data), int64(len(data)))), "top/Regolith.app/Contents"))

	joined := must(fs.ReadFile(app, "MacOS/regolith"))
	fat := must(macho.NewFatFile(bytes.NewReader(joined)))
	for i, program := range programs {
		if arch := fat.Arches[i]; !bytes.Equal(joined[arch.Offset:][:arch.Size], program) || arch.Offset%(1<<arch.Align) != 0 {
			t.Errorf("the program for %v is not whole, or not on a page", arch.Cpu)
		}
	}
	if must(fs.Stat(app, "MacOS/regolith")).Mode()&0o111 == 0 || !bytes.Contains(must(fs.ReadFile(app, "Info.plist")), []byte(">1.2.3<")) {
		t.Error("the program can't be run, or its version is missing")
	}
	icon := must(fs.ReadFile(app, "Resources/regolith.icns"))
	if string(icon[:4]) != "icns" || int(binary.BigEndian.Uint32(icon[4:])) != len(icon) {
		t.Fatalf("the icon starts %q", icon[:8])
	}
	sides := map[string]int{}
	for rest := icon[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		sides[string(rest[:4])] = must(png.DecodeConfig(bytes.NewReader(rest[8:]))).Width
	}
	if sides["ic07"] != 128 || sides["ic10"] != 1024 {
		t.Errorf("the icon's sizes are %v", sides)
	}
}
