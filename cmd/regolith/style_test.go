package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// eachGoFile parses every Go file of the project, whatever its build tags.
func eachGoFile(t *testing.T, visit func(path string, places *token.FileSet, file *ast.File)) {
	t.Helper()
	places := token.NewFileSet()
	err := filepath.WalkDir(filepath.Join("..", ".."), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.HasSuffix(path, ".go") {
			return err
		}
		file, err := parser.ParseFile(places, path, nil, parser.SkipObjectResolution)
		if err == nil {
			visit(filepath.ToSlash(path), places, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// These are the habits that no linter finds.
func TestCodeIsPlain(t *testing.T) {
	eachGoFile(t, func(_ string, places *token.FileSet, file *ast.File) {
		checkHeader := func(init ast.Stmt) {
			assignment, assigns := init.(*ast.AssignStmt)
			if init != nil && (!assigns || assignment.Tok != token.DEFINE) {
				t.Errorf("%s: the header of an if or a switch may only declare", places.Position(init.Pos()))
			}
			if init != nil && places.Position(init.Pos()).Line != places.Position(init.End()).Line {
				t.Errorf("%s: a declaration of several lines belongs before its if or switch", places.Position(init.Pos()))
			}
		}
		checkLines := func(statements []ast.Stmt) {
			for i := 1; i < len(statements); i++ {
				if place := places.Position(statements[i].Pos()); place.Line == places.Position(statements[i-1].End()).Line {
					t.Errorf("%s: two statements share a line", place)
				}
			}
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.IfStmt:
				checkHeader(node.Init)
			case *ast.SwitchStmt:
				checkHeader(node.Init)
			case *ast.BlockStmt:
				checkLines(node.List)
			}
			return true
		})
	})
}

func TestNoScreenOrViewGrowsLarge(t *testing.T) {
	const most = 30
	methods := map[string]int{}
	eachGoFile(t, func(path string, _ *token.FileSet, file *ast.File) {
		// The widget kit and the text buffer are no screens, and have a method for each thing that they offer.
		isLibrary := file.Name.Name == "ui" || file.Name.Name == "buffer"
		if !strings.Contains(filepath.ToSlash(path), "/render/") || strings.HasSuffix(path, "_test.go") || isLibrary {
			return
		}
		for _, declaration := range file.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok && function.Recv != nil {
				methods[file.Name.Name+"."+strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*")]++
			}
		}
	})
	if methods["viewer.Viewer"] == 0 {
		t.Error("the viewer's methods were not found")
	}
	for name, count := range methods {
		if count > most {
			t.Errorf("%s has %d methods; split it by its jobs", name, count)
		}
	}
}
