package window

import (
	"os"
	"path/filepath"
	"runtime"
)

// spareFonts returns where the system keeps fonts for Chinese, Japanese, Korean and symbols.
func spareFonts() []string {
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
