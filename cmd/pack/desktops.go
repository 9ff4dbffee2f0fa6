package main

import (
	"bytes"
	"image"
	"image/png"

	"github.com/tc-hib/winres"
	winversion "github.com/tc-hib/winres/version"

	"regolith/sprites"
)

func wrapForLinux(programs [][]byte, _ version) ([]entry, error) {
	return []entry{
		{path: "regolith", data: programs[0], executable: true},
		{path: "regolith.png", data: encodePNG(sprites.IconAt(256))},
		{path: "regolith.desktop", data: fixedFile("regolith.desktop")},
		{path: "install.sh", data: fixedFile("install.sh"), executable: true},
	}, nil
}

// wrapForWindows gives the program its icon, version and manifest. It stays a console program, or a shell would not wait for it.
func wrapForWindows(programs [][]byte, v version) ([]entry, error) {
	const name = "regolith.exe"
	var pictures []image.Image
	for _, side := range []int{16, 32, 48, 64, 256} {
		pictures = append(pictures, sprites.IconAt(side))
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(winres.ID(1), icon); err != nil {
		return nil, err
	}
	if err := resources.Set(winres.RT_MANIFEST, winres.ID(1), winres.LCIDDefault, fixedFile("regolith.manifest")); err != nil {
		return nil, err
	}
	var info winversion.Info
	numbers := v.numbers()
	copy(info.FileVersion[:], numbers[:])
	info.ProductVersion = info.FileVersion
	for key, value := range map[string]string{
		winversion.ProductName: "Regolith", winversion.FileDescription: "Regolith", winversion.OriginalFilename: name,
		winversion.ProductVersion: string(v), winversion.FileVersion: string(v),
	} {
		if err := info.Set(winversion.LangDefault, key, value); err != nil {
			return nil, err
		}
	}
	resources.SetVersionInfo(info)
	var program bytes.Buffer
	err = resources.WriteToEXE(&program, bytes.NewReader(programs[0]))
	return []entry{{path: name, data: program.Bytes(), executable: true}}, err
}

func encodePNG(picture image.Image) []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, picture) // A bytes.Buffer doesn't fail.
	return data.Bytes()
}
