package engine

import (
	"encoding/json"
	"fmt"
	"strings"
	"unique"
)

const (
	// MaxCalls is the most calls kept of a chain.
	MaxCalls = 16
	// maxFunctionName is the most bytes kept of a name in it.
	maxFunctionName = 100
)

// Call is a function that was running when an error came, and how far it had got.
type Call struct {
	Function string `json:"function"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
}

// Chain is the calls that led to an error. It never changes, == compares its
// contents, and equal chains share their memory. The zero Chain is empty.
type Chain struct{ calls unique.Handle[callList] }

type callList struct {
	calls [MaxCalls]Call
	count int
}

// NewChain returns the chain of the first MaxCalls of calls, which are innermost first.
func NewChain(calls []Call) Chain {
	if len(calls) == 0 {
		return Chain{}
	}
	var list callList
	list.count = copy(list.calls[:], calls)
	for i := range list.count {
		list.calls[i].Function = trim(calls[i].Function, maxFunctionName)
	}
	return Chain{calls: unique.Make(list)}
}

// Calls returns the calls, innermost first.
func (c Chain) Calls() []Call {
	if c == (Chain{}) {
		return nil
	}
	list := c.calls.Value()
	return list.calls[:list.count]
}

// MarshalJSON writes the list of calls.
func (c Chain) MarshalJSON() ([]byte, error) { return json.Marshal(c.Calls()) }

// Callers words the chain, as in "in pick, called by plan on line 6, called by drive on line 9". It is empty for a single call.
func (c Chain) Callers() string {
	calls := c.Calls()
	if len(calls) < 2 {
		return ""
	}
	parts := []string{"in " + calls[0].Function}
	for _, call := range calls[1:] {
		part := "called by " + call.Function
		if call.Line > 0 {
			part += fmt.Sprintf(" on line %d", call.Line)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}

// GobEncode writes the chain for package gob.
func (c Chain) GobEncode() ([]byte, error) { return c.MarshalJSON() }

// GobDecode reads what GobEncode wrote.
func (c *Chain) GobDecode(data []byte) error {
	var calls []Call
	err := json.Unmarshal(data, &calls)
	*c = NewChain(calls)
	return err
}
