package window

import (
	"os"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Alert shows an error in a box of the system's, if the program was started in such a way that nobody can read what it prints.
func Alert(message string) {
	kind, _ := windows.GetFileType(windows.Handle(os.Stderr.Fd()))
	if kind == windows.FILE_TYPE_PIPE || kind == windows.FILE_TYPE_DISK || sharesConsole() {
		return
	}
	text := windows.StringToUTF16Ptr(strings.ReplaceAll(message, "\x00", ""))
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Regolith can't start"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}

// sharesConsole reports whether another program, such as a shell, will keep the console open. A double click
// gives the program one of its own, which is either hidden or gone as soon as the program ends.
func sharesConsole() bool {
	var ids [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	count, _, _ := list.Call(uintptr(unsafe.Pointer(&ids[0])), uintptr(len(ids)))
	return count > 1
}
