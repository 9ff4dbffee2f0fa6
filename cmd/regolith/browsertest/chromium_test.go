//go:build browser

package browsertest

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"testing"
)

type object = map[string]any

// chromium is a browser, spoken to in its DevTools protocol over a pair of pipes.
type chromium struct {
	t        *testing.T
	requests *os.File
	replies  *bufio.Reader
	calls    int
	// heard is told of each event that comes while an answer is awaited.
	heard func(method string, params json.RawMessage)
}

func startChromium(t *testing.T, flags ...string) *chromium {
	t.Helper()
	browser := exec.Command("chromium", append(flags,
		"--headless", "--remote-debugging-pipe", "--user-data-dir="+t.TempDir(), "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
		"--no-first-run", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--mute-audio")...)
	if os.Geteuid() == 0 {
		browser.Args = append(browser.Args, "--no-sandbox") // It refuses to start as root otherwise.
	}
	theirRequests, requests, errIn := os.Pipe()
	replies, theirReplies, errOut := os.Pipe()
	browser.ExtraFiles = []*os.File{theirRequests, theirReplies}
	if err := errors.Join(errIn, errOut, browser.Start()); err != nil {
		t.Fatal(err)
	}
	theirRequests.Close()
	theirReplies.Close()
	t.Cleanup(func() {
		// It ends when its pipes do.
		requests.Close()
		replies.Close()
		_ = browser.Wait()
	})
	return &chromium{t: t, requests: requests, replies: bufio.NewReader(replies)}
}

// call asks something of a tab's session, or of the browser if that is "". It decodes the answer into result, unless that is nil.
func (c *chromium) call(session, method string, params object, result any) {
	c.t.Helper()
	c.calls++
	request := object{"id": c.calls, "method": method, "params": params}
	if session != "" {
		request["sessionId"] = session
	}
	fmt.Fprintf(c.requests, "%s\x00", must(json.Marshal(request)))
	for {
		text, err := c.replies.ReadBytes(0)
		if err != nil {
			c.t.Fatalf("Chromium has gone, during %s: %v", method, err)
		}
		var reply struct {
			ID                    int
			Method                string
			Params, Result, Error json.RawMessage
		}
		must(0, json.Unmarshal(text[:len(text)-1], &reply))
		switch {
		case reply.ID != c.calls && c.heard != nil:
			c.heard(reply.Method, reply.Params)
		case reply.ID != c.calls:
		case reply.Error != nil:
			c.t.Fatalf("%s: %s", method, reply.Error)
		case result != nil:
			must(0, json.Unmarshal(reply.Result, result))
			return
		default:
			return
		}
	}
}
