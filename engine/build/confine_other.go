//go:build !unix && !windows

package build

import "os/exec"

func confine(*exec.Cmd) {}
