package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFmtChangesOnlyTheLayout(t *testing.T) {
	const untidy, tidy = "-- caf\xe9\n{- \xff\xfe -}\nbot =   (DefaultRepresentation TDig)\n", "bot = DefaultRepresentation TDig\n"
	for name, save := range map[string]func(string) string{
		"Latin-1": func(text string) string { return text },
		"Windows": func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
		"Windows, Unicode": func(text string) string {
			return "\xff\xfe" + strings.Join(bytesOf(strings.ReplaceAll(text, "\n", "\r\n")), "\x00") + "\x00"
		},
	} {
		path := filepath.Join(t.TempDir(), "bot.strategy")
		if err := os.WriteFile(path, []byte(save(untidy)), 0o666); err != nil {
			t.Fatal(err)
		}
		err := (&fmtCommand{File: path, Write: true}).Run()
		got, _ := os.ReadFile(path)
		if want := save("-- caf\xe9\n{- \xff\xfe -}\n" + tidy); err != nil || string(got) != want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

func bytesOf(text string) (each []string) {
	for i := range len(text) {
		each = append(each, text[i:i+1])
	}
	return each
}
