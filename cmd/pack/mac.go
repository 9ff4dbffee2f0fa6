package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"fmt"
	"image"
	"image/draw"

	"regolith/sprites"
)

func wrapForMac(programs [][]byte, v version) ([]entry, error) {
	const contents = "Regolith.app/Contents/"
	numbers := v.numbers()
	plist := bytes.ReplaceAll(
		fixedFile("Info.plist"),
		[]byte("{{version}}"),
		fmt.Appendf(nil, "%d.%d.%d", numbers[0], numbers[1], numbers[2]),
	)
	program, err := universal(programs)
	return []entry{
		{path: contents + "Info.plist", data: plist},
		{path: contents + "MacOS/regolith", data: program, executable: true},
		{path: contents + "Resources/regolith.icns", data: macIcon()},
		{path: "Open me first.txt", data: fixedFile("gatekeeper.txt")},
	}, err
}

// universal joins the programs for several processors. Each stays as it is, and so keeps the signature that Go gave it.
func universal(programs [][]byte) ([]byte, error) {
	const pageBits = 14
	const page = 1 << pageBits
	headers := binary.BigEndian.AppendUint32(nil, macho.MagicFat)
	headers = binary.BigEndian.AppendUint32(headers, uint32(len(programs)))
	joined := make([]byte, page)
	for _, program := range programs {
		file, err := macho.NewFile(bytes.NewReader(program))
		if err != nil {
			return nil, err
		}
		joined = append(joined, make([]byte, (page-len(joined)%page)%page)...)
		header := macho.FatArchHeader{
			Cpu:    file.Cpu,
			SubCpu: file.SubCpu,
			Offset: uint32(len(joined)),
			Size:   uint32(len(program)),
			Align:  pageBits,
		}
		headers, err = binary.Append(headers, binary.BigEndian, header)
		if err != nil {
			return nil, err
		}
		joined = append(joined, program...)
	}
	copy(joined, headers)
	return joined, nil
}

// macIcon returns an .icns file, which is a list of PNGs, each under the code of its size.
func macIcon() []byte {
	chunk := func(code string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(code), uint32(8+len(data))), data...)
	}
	var chunks []byte
	for _, size := range []struct {
		code string
		// The larger pictures leave a margin, as the Dock's other icons do.
		side, art int
	}{
		{code: "ic11", side: 32, art: 32}, {code: "ic12", side: 64, art: 48}, {code: "ic07", side: 128, art: 96},
		{code: "ic08", side: 256, art: 208}, {code: "ic13", side: 256, art: 208}, {code: "ic09", side: 512, art: 416},
		{code: "ic14", side: 512, art: 416}, {code: "ic10", side: 1024, art: 832},
	} {
		picture := image.NewRGBA(image.Rect(0, 0, size.side, size.side))
		draw.Draw(picture, picture.Rect.Inset((size.side-size.art)/2), sprites.IconAt(size.art), image.Point{}, draw.Src)
		chunks = append(chunks, chunk(size.code, encodePNG(picture))...)
	}
	return chunk("icns", chunks)
}
