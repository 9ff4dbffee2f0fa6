package editor

import (
	"fmt"
	"image"

	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/ui"
	"regolith/render/viewport"
	"regolith/sprites"
)

func matchKit() kit {
	side := infsabot.Settings().Defaults().Size
	k := kit{
		title: "Infsabot map editor", square: true, usual: image.Pt(side, side), smallest: 2, eraser: 1,
		brushes: []brush{
			{label: "Deposit", paint: addOre, swatch: art(sprites.Floor, sprites.Deposit)},
			{label: "Empty", paint: always(cell(infsabot.Empty)), swatch: art(sprites.Floor)},
			robotBrush(infsabot.A), robotBrush(infsabot.B),
		},
		mirrors: []mirror{diagonal, noMirror, leftRight, topBottom, halfTurn},
		blank:   func(size image.Point) surface { return newMatchSurface(infsabot.NewMap(size.X)) },
		load: func(name string, size image.Point, seed uint64) (surface, error) {
			setup, err := infsabot.NewSetup(name, map[string]int{"size": size.X}, seed)
			if err != nil {
				return nil, err
			}
			return newMatchSurface(setup.Map), nil
		},
		parse: func(text string) (surface, error) {
			m, err := infsabot.ParseMap("the draft", text)
			if err != nil {
				return nil, err
			}
			return newMatchSurface(m), nil
		},
	}
	for _, generator := range infsabot.Generators() {
		k.generators = append(k.generators, ui.Option{Label: generator.Name, Detail: generator.Help})
	}
	return k
}

func addOre(old cell) cell {
	if team, present := infsabot.Tile(old).Robot(); present {
		return cell(infsabot.RobotTile(team, true))
	}
	return cell(infsabot.Deposit)
}

func robotBrush(team infsabot.Team) brush {
	colour := scene.TeamColour(team)
	return brush{
		label: "Robot " + team.String(),
		paint: func(old cell) cell { return cell(infsabot.RobotTile(team, infsabot.Tile(old).Material())) },
		swatch: []layer{
			{id: sprites.Floor, variant: 0, tint: sprites.White}, {id: sprites.Robot, variant: sprites.FaceOnly, tint: colour},
			{id: sprites.Eyes, variant: 0, tint: sprites.White}, {id: sprites.Hull, variant: int(team), tint: colour},
		},
	}
}

// A matchSurface is an Infsabot map. Its cells are its tiles.
type matchSurface struct {
	m      *infsabot.Map
	robots [2]int
	ore    int
}

func newMatchSurface(m *infsabot.Map) *matchSurface {
	s := &matchSurface{m: m}
	for _, tile := range m.Cells {
		s.count(tile, 1)
	}
	return s
}

func (s *matchSurface) count(tile infsabot.Tile, change int) {
	if team, present := tile.Robot(); present {
		s.robots[team] += change
	}
	if tile.Material() {
		s.ore += change
	}
}

func (s *matchSurface) size() image.Point { return image.Pt(s.m.Width, s.m.Height) }

func (s *matchSurface) at(square image.Point) cell { return cell(s.m.At(square)) }

func (s *matchSurface) refusal(square image.Point, to cell) string {
	team, present := s.m.At(square).Robot()
	if next, stays := infsabot.Tile(to).Robot(); !present || s.robots[team] > 1 || stays && next == team {
		return ""
	}
	return fmt.Sprintf("Team %s needs a robot. Place another before you remove this one.", team)
}

func (s *matchSurface) set(square image.Point, to cell) {
	s.count(s.m.At(square), -1)
	s.count(infsabot.Tile(to), 1)
	s.m.Set(square, infsabot.Tile(to))
}

func (s *matchSurface) displaced(cell) (image.Point, cell, bool) { return image.Point{}, 0, false }

func (s *matchSurface) reflected(c cell) cell {
	tile := infsabot.Tile(c)
	if team, present := tile.Robot(); present {
		return cell(infsabot.RobotTile(team.Other(), tile.Material()))
	}
	return c
}

func (s *matchSurface) name(c cell) string {
	return [...]string{
		infsabot.Empty: "empty", infsabot.Deposit: "deposit", infsabot.RobotA: "robot A", infsabot.RobotB: "robot B",
		infsabot.RobotAOnDeposit: "robot A on a deposit", infsabot.RobotBOnDeposit: "robot B on a deposit",
	}[c]
}

func (s *matchSurface) facts() []fact {
	fair := "no"
	if symmetric(s, diagonal) {
		fair = "yes"
	}
	return []fact{
		{label: "Deposits", value: share(s.ore, len(s.m.Cells))},
		{label: "Robots", value: fmt.Sprintf("A %s, B %s", words.Number(s.robots[infsabot.A]), words.Number(s.robots[infsabot.B]))},
		{label: "Same for both teams", value: fair},
	}
}

func (s *matchSurface) text() string { return s.m.String() }

func (s *matchSurface) draw(list *quads.List, camera viewport.Camera) {
	scene.DrawMatchMap(list, s.m, camera)
}

func share(part, whole int) string {
	return fmt.Sprintf("%s (%d%%)", words.Number(part), (100*part+whole/2)/whole)
}
