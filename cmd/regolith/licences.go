package main

import (
	"embed"
	"errors"
	"os"
)

//go:generate go run regolith/cmd/pack licences

//go:embed built
var built embed.FS

type licencesCommand struct{}

func (*licencesCommand) Help() string { return example("regolith licences") }

func (*licencesCommand) Run() error {
	text, err := built.ReadFile("built/licences.txt")
	if err != nil {
		return errors.New("this build has no licence texts: run `go generate ./...` and build it again")
	}
	_, err = os.Stdout.Write(text)
	return err
}
