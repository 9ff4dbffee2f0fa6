package manual_test

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"regolith/render/manual"
	"regolith/render/markdown"
)

func parseFile(t *testing.T, file string) []markdown.Block {
	t.Helper()
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return markdown.Parse(string(source))
}

// documents returns every page of the manual, and every README of the project.
func documents(t *testing.T) []string {
	t.Helper()
	all, _ := filepath.Glob("*.md")
	err := filepath.WalkDir(filepath.Join("..", ".."), func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "README.md" && filepath.Base(filepath.Dir(file)) != "manual" {
			all = append(all, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestEveryLinkAndPictureIsThere(t *testing.T) {
	unused, _ := filepath.Glob(filepath.Join("pictures", "*"))
	for _, document := range documents(t) {
		source, _ := os.ReadFile(document)
		// This also finds a picture that is not a block of its own.
		for _, rest := range strings.Split(string(source), "](")[1:] {
			link, _, _ := strings.Cut(rest, ")")
			if strings.HasPrefix(link, "https://") || strings.ContainsAny(link, " \n") {
				continue
			}
			name, anchor, _ := strings.Cut(link, "#")
			file := document
			if name != "" {
				file = filepath.Join(filepath.Dir(document), name)
			}
			unused = slices.DeleteFunc(unused, func(picture string) bool { return picture == file })
			if _, err := os.Stat(file); err != nil {
				t.Errorf("%s links to %s: %v", document, link, err)
			} else if anchor != "" && !slices.ContainsFunc(parseFile(t, file), func(b markdown.Block) bool { return b.Anchor == anchor }) {
				t.Errorf("%s links to %s, which has no such heading", document, link)
			}
		}
	}
	if len(unused) > 0 {
		t.Errorf("no page shows %v", unused)
	}
}

func TestOnlyTheDevelopersPageLeadsToTheSource(t *testing.T) {
	book := manual.Open()
	for _, page := range book.Pages {
		for _, block := range page.Blocks() {
			for _, link := range block.Links() {
				if _, err := book.Follow(page, link); err != nil && !strings.HasPrefix(link, "https://") && page.Name != "developers" {
					t.Errorf("%s links to %s, which a reader in the app doesn't have", page.Name, link)
				}
			}
		}
	}
}

func TestEveryPageIsInTheContentsUnderItsTitle(t *testing.T) {
	book := manual.Open()
	var listed []string
	for _, page := range book.Pages {
		listed = append(listed, page.Name+".md")
		if title := page.Blocks()[0]; title.Level != 1 || title.Text.String() != page.Title {
			t.Errorf("the contents don't call %s by its title, %q", page.Name, title.Text)
		}
	}
	files, _ := filepath.Glob("*.md")
	slices.Sort(listed)
	if !slices.Equal(listed, files) {
		t.Errorf("%s lists\n%v\nbut the pages are\n%v", manual.Contents, listed, files)
	}
}

func TestThePicturesAreSmall(t *testing.T) {
	const budget = 800 << 10
	pictures, _ := fs.ReadDir(manual.Files(), "pictures")
	var total int64
	for _, picture := range pictures {
		info, err := picture.Info()
		if err != nil || path.Ext(picture.Name()) != ".png" {
			t.Fatalf("%s is no PNG: %v", picture.Name(), err)
		}
		total += info.Size()
	}
	if total == 0 || total > budget {
		t.Errorf("the pictures take %d bytes of the program, and may take %d", total, budget)
	}
}
