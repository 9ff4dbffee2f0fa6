package splice_test

import (
	"strconv"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/infsabot/internal/splice"
)

// cost checks the splices between two texts, and returns about how many bytes they take.
func cost(t *testing.T, old, changed string) int {
	t.Helper()
	var made strings.Builder
	at, size := 0, 0
	splice.Between(old, changed, func(s splice.Splice) {
		made.WriteString(old[at:s.From] + s.Text)
		at = s.To
		size += 4 + len(s.Text)
	})
	if got := made.String() + old[at:]; got != changed {
		t.Fatalf("from %q, got %q, want %q", old, got, changed)
	}
	return size
}

func noise(random *engine.Rand, size int, alphabet string) string {
	text := make([]byte, size)
	for i := range text {
		text[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(text)
}

func TestSplicesAlwaysGiveTheChangedText(t *testing.T) {
	random := engine.NewRand(1, "splice")
	for range 5000 {
		alphabet := "abcdefgh"[:1+random.IntN(8)]
		old := noise(&random, random.IntN(300), alphabet)
		changed := old
		for range random.IntN(5) {
			from := random.IntN(len(changed) + 1)
			to := min(from+random.IntN(60), len(changed))
			changed = changed[:from] + noise(&random, random.IntN(60), alphabet) + changed[to:]
		}
		cost(t, old, changed)
	}
}

func TestASmallChangeCostsLittle(t *testing.T) {
	random := engine.NewRand(1, "splice")
	text, fresh := noise(&random, 20_000, "NESW"), noise(&random, 300, "NESW")
	dots := strings.Repeat(".", 5625)
	marked := []byte(dots)
	for row := range 11 {
		marked[2000+75*row] = 'x'
	}
	var repeating string
	for range 80 {
		repeating += strings.Repeat(strconv.Itoa(random.IntN(1e6)), 256)[:256]
	}
	for name, c := range map[string]struct {
		old, changed string
		most         int
	}{
		"nothing":               {text, text, 0},
		"one byte":              {dots, dots[:99] + "x" + dots[100:], 5},
		"a column of a grid":    {dots, string(marked), 11 * 5},
		"both ends":             {text, "!" + text[1:19_999] + "!", 10},
		"an insertion":          {text, text[:7000] + fresh + text[7000:], 310},
		"a removal":             {text, text[:7000] + text[16_000:], 10},
		"a window":              {text, text[300:] + fresh, 330},
		"a window, by one":      {text, text[1:] + "!", 20},
		"a window, by most":     {text, text[15_000:] + strings.Repeat("!", 15_000), 15_050},
		"a window, backwards":   {text, fresh + text[:19_700], 330},
		"a window that repeats": {repeating[100:20_100], repeating[356:20_356], 400},
	} {
		if got := cost(t, c.old, c.changed); got > c.most {
			t.Errorf("%s takes %d bytes, more than %d", name, got, c.most)
		}
	}
}
