package matches

import (
	"fmt"
	"reflect"
	"testing"

	"regolith/engine"
	"regolith/engine/wire"
	"regolith/infsabot"
)

// A field that is added to the Result must be added to the cache's record too.
func TestAKeptResultIsWhole(t *testing.T) {
	var result infsabot.Result
	var fill func(value reflect.Value, n int64)
	fill = func(value reflect.Value, n int64) {
		switch value.Kind() {
		case reflect.Struct:
			for i := range value.NumField() {
				fill(value.Field(i), 10*n+int64(i))
			}
		case reflect.Array:
			for i := range value.Len() {
				fill(value.Index(i), 10*n+int64(i))
			}
		case reflect.String:
			value.SetString(fmt.Sprint(n))
		case reflect.Pointer:
		case reflect.Bool:
			value.SetBool(true)
		default:
			value.Set(reflect.ValueOf(n).Convert(value.Type()))
		}
	}
	fill(reflect.ValueOf(&result).Elem(), 1)
	result.Overruns = [2]engine.Overrun{}
	entry := engine.LogEntry{Kind: engine.Failed, Turn: 3, Robot: 4, Text: "oops", Place: engine.Place{File: "a.star", Line: 5}}
	result.FirstError = [2]engine.LogEntry{entry, entry}
	r := wire.NewReader(appendResult(nil, result))
	if got := readResult(r); got != result || r.Finish() != nil {
		t.Errorf("got %+v, want %+v", got, result)
	}
}
