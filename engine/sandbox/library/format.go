package library

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"regolith/engine/words"
)

// formatSteps is the charge for reading a specification.
const formatSteps = 20

// specification is Python's description of how to write a value, as in "+08.2f".
type specification struct {
	fill, align, sign     string
	noMinusZero, prefixed bool
	zeros                 bool
	width                 int
	separator             string
	// precision is -1 if there is none.
	precision int
	kind      string
}

var specificationPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?s)(?:(?P<fill>.)?(?P<align>[<>=^]))?(?P<sign>[-+ ])?(?P<z>z)?(?P<prefixed>#)?(?P<zeros>0)?` +
		`(?P<width>\d{1,9})?(?P<separator>[,_])?(?:\.(?P<precision>\d{1,9}))?(?P<kind>[a-zA-Z%])?$`)
})

func parseSpecification(text string) (specification, error) {
	pattern := specificationPattern()
	parts := pattern.FindStringSubmatch(text)
	if parts == nil {
		return specification{}, fmt.Errorf(`%q is no format; some are "5d", "06x", ".2f" and "<10"`, words.Shorten(text, 40))
	}
	part := func(name string) string { return parts[pattern.SubexpIndex(name)] }
	s := specification{
		fill: part("fill"), align: part("align"), sign: part("sign"), separator: part("separator"), kind: part("kind"),
		noMinusZero: part("z") != "", prefixed: part("prefixed") != "", zeros: part("zeros") != "",
	}
	s.width, _ = strconv.Atoi(part("width")) // With none it is 0.
	s.precision, _ = strconv.Atoi(cmp.Or(part("precision"), "-1"))
	if s.zeros {
		s.fill = cmp.Or(s.fill, "0")
	}
	return s, nil
}

func (l *library) format(c call) (starlark.Value, error) {
	var value starlark.Value
	var text string
	if err := c.unpack("value", &value, "spec?", &text); err != nil {
		return nil, err
	}
	s, err := parseSpecification(text)
	if err != nil {
		return nil, err
	}
	if err := l.Charge(formatSteps + s.width/bytesPerStep); err != nil {
		return nil, err
	}
	if text != "" {
		value = counted(value)
	}
	switch value := value.(type) {
	case starlark.Int:
		text, err = l.formatInt(s, value)
	case starlark.Float:
		text, err = l.formatFloat(s, float64(value))
	case starlark.String:
		text, err = s.formatText(string(value))
	default:
		if text != "" {
			return nil, fmt.Errorf("a %s has no formats; pass str(value)", value.Type())
		}
		text = value.String()
	}
	if err != nil {
		return nil, err
	}
	return starlark.String(text), l.Charge(len(text) / bytesPerStep)
}

func (s specification) unsuited(kind string) error {
	return fmt.Errorf("the format %q does not go with %s", s.kind, kind)
}

func (s specification) formatText(text string) (string, error) {
	if s.kind != "" && s.kind != "s" {
		return "", s.unsuited("a string")
	}
	if s.sign != "" || s.prefixed || s.noMinusZero || s.separator != "" || s.align == "=" {
		return "", errors.New("that format is for numbers, and this is a string")
	}
	characters := 0
	for at := range text {
		if characters == s.precision {
			text = text[:at]
			break
		}
		characters++
	}
	return s.pad("", text, cmp.Or(s.align, "<")), nil
}

// pad brings a sign and a text to the width.
func (s specification) pad(sign, text, align string) string {
	room := max(s.width-len(sign)-utf8.RuneCountInString(text), 0)
	fill := func(count int) string { return strings.Repeat(cmp.Or(s.fill, " "), count) }
	switch align {
	case "<":
		return sign + text + fill(room)
	case "^":
		return fill(room/2) + sign + text + fill(room-room/2)
	case "=":
		return sign + fill(room) + text
	}
	return fill(room) + sign + text
}

// numeral is a number in writing, before it is padded.
type numeral struct {
	negative bool
	// prefix is as "0x". digits is the whole part, in groups of group, and rest is all that follows it.
	prefix, digits, rest string
	group                int
}

func (s specification) write(n numeral) string {
	sign := strings.Trim(s.sign, "-")
	if n.negative {
		sign = "-"
	}
	sign += n.prefix
	align := s.align
	if s.zeros {
		align = cmp.Or(align, "=")
	}
	if s.separator == "" || n.digits == "" {
		return s.pad(sign, n.digits+n.rest, align)
	}
	if align == "=" && s.fill == "0" { // The zeros are grouped too.
		room := s.width - len(sign) - len(n.rest)
		n.digits = strings.Repeat("0", max(room-(room-1)/(n.group+1)-len(n.digits), 0)) + n.digits
	}
	var grouped strings.Builder
	for i := range len(n.digits) {
		if i > 0 && (len(n.digits)-i)%n.group == 0 {
			grouped.WriteString(s.separator)
		}
		grouped.WriteByte(n.digits[i])
	}
	return s.pad(sign, grouped.String()+n.rest, align)
}
