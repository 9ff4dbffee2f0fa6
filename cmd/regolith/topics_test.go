package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"regolith/render/manual"
)

func isScreensFrame(function *ast.FuncDecl) bool {
	parameters := function.Type.Params.List
	return function.Name.Name == "Frame" && len(parameters) == 2 && types.ExprString(parameters[1].Type) == "ui.Rect"
}

// F1 must lead somewhere on every screen, those that are yet to be written included.
func TestEveryScreenNamesAPageOfTheManual(t *testing.T) {
	isLink := regexp.MustCompile(`^[\w-]+\.md(#|$)`)
	screens := 0
	eachGoFile(t, func(path string, places *token.FileSet, file *ast.File) {
		// A mission has a briefing.md of its own.
		if strings.HasSuffix(path, "_test.go") || strings.Contains(path, "engine/mission/") {
			return
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if function, ok := node.(*ast.FuncDecl); ok && isScreensFrame(function) {
				screens++
				if first, ok := function.Body.List[0].(*ast.ExprStmt); !ok || !strings.HasPrefix(types.ExprString(first.X), "c.SetTopic(") {
					t.Errorf("%s: a screen's Frame must begin with c.SetTopic", places.Position(node.Pos()))
				}
			}
			if literal, ok := node.(*ast.BasicLit); ok {
				link, _ := strconv.Unquote(literal.Value) // A number is no link.
				if !isLink.MatchString(link) {
					return true
				}
				if _, err := manual.Open().Find(link); err != nil {
					t.Errorf("%s: %v", places.Position(node.Pos()), err)
				}
			}
			return true
		})
	})
	if screens < 10 {
		t.Errorf("found only %d screens", screens)
	}
}
