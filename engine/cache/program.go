package cache

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"runtime"
	"sync"
)

// programID tells this build from any other, by the length and checksum of the program's own file.
// A version number would miss a built-in bot or a rule that somebody changed and rebuilt.
var programID = sync.OnceValues(func() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	if runtime.GOOS == "linux" {
		path = "/proc/self/exe" // This is what runs, even if a new build has since taken its name.
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	size, err := io.Copy(sum, file)
	return fmt.Sprint(size, sum.Sum32()), err
})
