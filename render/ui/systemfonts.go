package ui

import (
	"image"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/image/font/sfnt"
)

// SystemFonts returns the fonts of this computer that have what the built-in ones lack. It opens each when it is first needed.
func SystemFonts() Font {
	return &fontFiles{patterns: systemFontPatterns(), opened: map[string]*typeface{}}
}

// systemFontPatterns returns where the system keeps fonts for Chinese, Japanese, Korean and symbols.
func systemFontPatterns() []string {
	folder, names := "/usr/share/fonts", []string{
		"*/DejaVuSans.ttf", "*/*/DejaVuSans.ttf", "*/NotoSansCJK-*Regular.ttc", "*/*/NotoSansCJK-*Regular.ttc",
		"*/DroidSansFallback*.ttf", "*/*/DroidSansFallback*.ttf", "*/*/wqy-*.ttc", "*/*/NanumGothic.ttf",
	}
	switch runtime.GOOS {
	case "windows":
		folder = filepath.Join(os.Getenv("WINDIR"), "Fonts")
		names = []string{"segoeui.ttf", "msyh.ttc", "YuGothR.ttc", "msgothic.ttc", "malgun.ttf", "seguisym.ttf"}
	case "darwin":
		folder = "/System/Library/Fonts"
		names = []string{"Supplemental/Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "Apple Symbols.ttf"}
	}
	for i, name := range names {
		names[i] = filepath.Join(folder, name)
	}
	return names
}

// fontFiles is a Font that takes each character from the first file that has it.
type fontFiles struct {
	patterns []string
	opened   map[string]*typeface // By pattern; nil where there is no such font.
}

func (f *fontFiles) holder(r rune) *typeface {
	for _, pattern := range f.patterns {
		face, tried := f.opened[pattern]
		if !tried {
			face = openFont(pattern)
			f.opened[pattern] = face
		}
		if face != nil && face.Has(r) {
			return face
		}
	}
	return nil
}

func (f *fontFiles) Has(r rune) bool { return f.holder(r) != nil }

func (f *fontFiles) Advance(r rune) float64 { return f.holder(r).Advance(r) }

func (f *fontFiles) Mask(r rune, size, shift float64) *image.Alpha {
	return f.holder(r).Mask(r, size, shift)
}

// openFont opens the first font that matches a pattern, if there is one. The file stays open, and is read as glyphs are needed.
func openFont(pattern string) *typeface {
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		return nil
	}
	file, err := os.Open(paths[0])
	if err != nil {
		return nil
	}
	var first *sfnt.Font
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err == nil {
		first, err = collection.Font(0)
	}
	if err != nil {
		file.Close()
		return nil
	}
	return &typeface{font: first}
}
