package words_test

import (
	"slices"
	"testing"

	"regolith/engine/words"
)

func TestUsersTextStaysText(t *testing.T) {
	for got, want := range map[string]string{
		words.Printable("a\x1b[2J\né\u202e"): `a\x1b[2J\né\u202e`,
		words.PrintableLines("a\r\nb"):       "a\\r\nb",
		words.CSVText("=1+1"):                "'=1+1",
		words.CSVText("\t@x"):                "'\t@x",
		words.CSVText("a=b"):                 "a=b",
		words.Shorten("ééé", 5):              "é…",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSuggest(t *testing.T) {
	for word, want := range map[string]string{"sigth": "sight", "SIZE": "size", "material": "", "hq": "hp"} {
		if got, _ := words.Suggest(word, []string{"size", "sight", "hp"}); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func TestFiguresReadWell(t *testing.T) {
	for _, c := range [][2]string{
		{words.Count(1, "match"), "1 match"},
		{words.Count(2000, "match"), "2,000 matches"},
		{words.Number(-123456), "-123,456"},
		{words.Percent(0.9999, 1), "99.9%"},
		{words.Percent(0.001, 0), "1%"},
		{words.Brief(0.254), "0.25"},
		{words.Brief(9999), "9999"},
		{words.Brief(12_540), "12.5k"},
		{words.Brief(3e6), "3M"},
		{words.BriefCount(999_900), "1M"},
		{words.Pairing([]string{`C:\Users\ada\mine.star`, "idle"}), "mine v idle"},
		{words.Percent(1, 1), "100%"},
		{words.Columns([][]string{{"bot", "won"}, {"é\tx", "7"}}, 0), "bot   won\né\\tx    7\n"},
		{words.CommandWord("bots/é.star"), "bots/é.star"},
		{words.CommandWord("my bot.star"), `"my bot.star"`},
		{words.CommandWord("$it's"), `'$it'\''s'`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestNamesTellBotsApart(t *testing.T) {
	got := words.Names([]string{"class/ada.star", "a/bot.star", "b/bot.star", "idle", "idle"})
	if want := []string{"ada", "a/bot.star", "b/bot.star", "idle", "idle (2)"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
