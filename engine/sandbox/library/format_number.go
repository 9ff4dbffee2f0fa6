package library

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
)

// floatTextSteps is the charge for turning a float into text, besides that for its length.
const floatTextSteps = 8

func (l *library) formatInt(s specification, value starlark.Int) (string, error) {
	n := numeral{negative: value.Sign() < 0, group: 4}
	var base int
	switch s.kind {
	case "", "d", "n":
		base = 10
		n.group = 3
	case "b":
		base = 2
	case "o":
		base = 8
	case "x", "X":
		base = 16
	case "c":
		code, small := value.Int64()
		if !small || code < 0 || code > utf8.MaxRune {
			return "", errors.New("no character has that number")
		}
		return s.write(numeral{rest: string(rune(code))}), nil
	case "e", "E", "f", "F", "g", "G", "%":
		return l.formatFloat(s, float64(value.Float()))
	default:
		return "", s.unsuited("an int")
	}
	if s.precision >= 0 || s.noMinusZero {
		return "", errors.New(`an int has no decimal places; end the format with f, as in ".2f"`)
	}
	if s.separator == "," && base != 10 {
		return "", s.unsuited("commas")
	}
	if err := l.chargeProduct(bitsOf(value), bitsOf(value)); err != nil {
		return "", err
	}
	n.digits = strings.TrimPrefix(value.BigInt().Text(base), "-")
	if s.kind == "X" {
		n.digits = strings.ToUpper(n.digits)
	}
	if s.prefixed && base != 10 {
		n.prefix = "0" + s.kind
	}
	return s.write(n), nil
}

func (l *library) formatFloat(s specification, x float64) (string, error) {
	if strings.Trim(s.kind, "eEfFgGn%") != "" {
		return "", s.unsuited("a float")
	}
	if err := l.Charge(floatTextSteps + max(s.precision, 0)); err != nil {
		return "", err
	}
	text := s.unsignedFloat(math.Abs(x))
	if strings.ContainsAny(s.kind, "EFG") {
		text = strings.ToUpper(text)
	}
	rest := strings.TrimLeft(text, "0123456789")
	n := numeral{negative: math.Signbit(x) && !math.IsNaN(x), digits: strings.TrimSuffix(text, rest), rest: rest, group: 3}
	if s.noMinusZero && isFinite(x) && !strings.ContainsAny(text, "123456789") {
		n.negative = false
	}
	if s.prefixed && n.digits != "" && !strings.HasPrefix(rest, ".") {
		n.rest = "." + rest
	}
	return s.write(n), nil
}

func (s specification) unsignedFloat(x float64) string {
	precision := s.precision
	if precision < 0 && s.kind != "" {
		precision = 6
	}
	switch kind := strings.ToLower(s.kind); {
	case kind == "%":
		return specification{kind: "f", precision: precision}.unsignedFloat(x*100) + "%"
	case math.IsNaN(x):
		return "nan"
	case math.IsInf(x, 0):
		return "inf"
	case kind == "e" || kind == "f":
		return strconv.FormatFloat(x, kind[0], precision, 64)
	case precision < 0:
		return shortestFloat(x)
	}
	return s.generalFloat(x, max(precision, 1))
}

// shortestFloat writes a finite float as Python's repr does.
func shortestFloat(x float64) string {
	if size := math.Abs(x); size != 0 && (size < 1e-4 || size >= 1e16) {
		return strconv.FormatFloat(x, 'e', -1, 64)
	}
	return withPoint(strconv.FormatFloat(x, 'f', -1, 64))
}

func withPoint(text string) string {
	if strings.Contains(text, ".") {
		return text
	}
	return text + ".0"
}

// generalFloat writes so many significant digits, with an exponent only if it takes one.
func (s specification) generalFloat(x float64, digits int) string {
	trim := func(text string) string {
		if s.prefixed || !strings.Contains(text, ".") {
			return text
		}
		return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', digits-1, 64), "e")
	power, _ := strconv.Atoi(exponent) // FormatFloat wrote it.
	if power < -4 || power >= digits || s.kind == "" && power == digits-1 {
		return trim(mantissa) + "e" + exponent
	}
	text := trim(strconv.FormatFloat(x, 'f', digits-1-power, 64))
	if s.kind == "" {
		return withPoint(text)
	}
	return text
}
