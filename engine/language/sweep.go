package language

import (
	"fmt"
	"math/big"
	"strings"

	"regolith/engine/words"
)

// MaxSweep is the most bots that one name may stand for.
const MaxSweep = 1000

var errWideSweep = fmt.Errorf("the constants stand for more than %s bots", words.Number(MaxSweep))

func isSweep(value string) bool { return strings.Contains(value, ",") || strings.Contains(value, "..") }

// Sweep returns each combination of some settings of constants, for WithConstants.
// A value may be a list, as in "1,2,5", and an item of it a range: "1..4", or with a step "0.5..2..0.25".
func Sweep(settings string) ([]string, error) {
	combinations := []string{""}
	for setting := range strings.SplitSeq(settings, ":") {
		name, list, err := cutSetting(setting)
		if err != nil {
			return nil, err
		}
		values, err := valuesOf(list)
		if err != nil {
			return nil, err
		}
		if len(values)*len(combinations) > MaxSweep {
			return nil, errWideSweep
		}
		var longer []string
		for _, combination := range combinations {
			for _, value := range values {
				longer = append(longer, strings.TrimPrefix(combination+":"+name+"="+value, ":"))
			}
		}
		combinations = longer
	}
	return combinations, nil
}

func valuesOf(list string) (values []string, err error) {
	for item := range strings.SplitSeq(list, ",") {
		if !strings.Contains(item, "..") {
			values = append(values, strings.TrimSpace(item))
			continue
		}
		values, err = appendRange(values, item)
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

// appendRange counts in exact fractions, so that 0.1..0.3..0.1 ends at 0.3.
func appendRange(values []string, text string) ([]string, error) {
	const longest = 30
	malformed := fmt.Errorf("write a range as LEAST..MOST or LEAST..MOST..STEP, not %q", words.Shorten(text, 60))
	parts := strings.Split(text, "..")
	numbers, decimals := []*big.Rat{nil, nil, big.NewRat(1, 1)}, 0
	if len(parts) > len(numbers) {
		return nil, malformed
	}
	for i, part := range parts {
		part = strings.TrimSpace(part)
		whole, fraction, _ := strings.Cut(part, ".")
		digits, ok := new(big.Int).SetString(whole+fraction, 10)
		if !ok || len(part) > longest {
			return nil, malformed
		}
		numbers[i] = new(big.Rat).SetFrac(digits, new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(len(fraction))), nil))
		decimals = max(decimals, len(fraction))
	}
	at, most, step := numbers[0], numbers[1], numbers[2]
	if step.Sign() <= 0 || at.Cmp(most) > 0 {
		return nil, malformed
	}
	for ; at.Cmp(most) <= 0; at.Add(at, step) {
		if len(values) >= MaxSweep {
			return nil, errWideSweep
		}
		values = append(values, at.FloatString(decimals))
	}
	return values, nil
}
