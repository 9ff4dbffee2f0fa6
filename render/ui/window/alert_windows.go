package window

import (
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// Alert shows an error in a box of the system's, if the program was started in such a way that nobody can read what it prints.
func Alert(message string) {
	var mode uint32
	output := windows.Handle(os.Stderr.Fd())
	kind, _ := windows.GetFileType(output)
	if kind == windows.FILE_TYPE_PIPE || kind == windows.FILE_TYPE_DISK || windows.GetConsoleMode(output, &mode) == nil {
		return
	}
	text := windows.StringToUTF16Ptr(strings.ReplaceAll(message, "\x00", ""))
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Regolith can't start"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
