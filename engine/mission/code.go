package mission

import (
	"go.starlark.net/syntax"

	"regolith/engine"
	"regolith/engine/files"
)

const linesMeasure, functionsMeasure = "lines", "functions"

// CodeMeasures lists the measures of a script's text. A bot that is no script meets every goal that uses one.
func CodeMeasures() []Measure {
	return []Measure{
		{Name: linesMeasure, Help: "lines of a script, without blank lines and comments", Says: "Your code has %s", Unit: "line"},
		{Name: functionsMeasure, Help: "functions that a script defines", Says: "Your code defines %s", Unit: "function"},
	}
}

// measureCode returns the CodeMeasures of a script, and nil for any other bot.
func measureCode(source engine.Source) map[string]int {
	if files.Ext(source.Path) != ".star" {
		return nil
	}
	options := syntax.FileOptions{Set: true, While: true, Recursion: true, TopLevelControl: true, GlobalReassign: true}
	file, err := options.Parse(source.Path, source.Text, 0)
	if err != nil {
		return nil // It can't have played.
	}
	counts := map[string]int{linesMeasure: 0, functionsMeasure: 0}
	countStatements(file.Stmts, counts)
	return counts
}

// countStatements takes each statement for a line, so that neither semicolons nor a list laid out neatly change the count.
func countStatements(statements []syntax.Stmt, counts map[string]int) {
	for _, statement := range statements {
		counts[linesMeasure]++
		switch statement := statement.(type) {
		case *syntax.DefStmt:
			counts[functionsMeasure]++
			countStatements(statement.Body, counts)
		case *syntax.ForStmt:
			countStatements(statement.Body, counts)
		case *syntax.WhileStmt:
			countStatements(statement.Body, counts)
		case *syntax.IfStmt:
			countStatements(statement.True, counts)
			countStatements(statement.False, counts)
			if len(statement.False) > 0 && syntax.Start(statement.False[0]) != statement.ElsePos {
				counts[linesMeasure]++ // An else; an elif has been counted as its if.
			}
		}
	}
}
