package viewer

import (
	"image"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/render/prefs"
	"regolith/render/quads"
	"regolith/render/session"
	"regolith/render/sound"
	"regolith/render/ui"
	"regolith/render/viewport"
)

// View is what the viewer does in its own way for each arena. One View shows all of a viewer's
// games, so the user's choices in it outlast them. Its methods speak of the turn last given to Show.
type View interface {
	// Adopt turns to another game. The playhead and the stage are ready for it.
	Adopt(game *session.Game)
	Show(turn int)
	Describe() Description
	Board() Board
	Sounds() Sounds
	Commands() ViewCommands
	Panels() Panels
	// Log returns every line so far, in order of turn.
	Log() []LogLine
	// Subject returns the decision that the user is looking at.
	Subject() Subject
	// Visit goes to where a line of the log was written.
	Visit(line LogLine)
	// Notices returns what is to be said of the bots' errors.
	Notices() []Notice
	Verdict() Verdict
	// Look returns the shape and the colour of an event.
	Look(event timeline.Event) (ui.Icon, ui.Colour)
	// NextMap returns the map that follows this game's when one game follows another.
	NextMap() string
	Close()
}

// Description is a game in a few words.
type Description struct {
	Title string
	// Note follows the map and the seed, unless it is empty.
	Note      string
	TurnLimit int
	// Topic links to what the manual says of the board.
	Topic string
	// Digest sums up the position, so that tests can tell whether two are the same.
	Digest func() string
}

// Subject is one decision of one bot.
type Subject struct {
	// Name is that of who decides, such as "Robot 12". It is empty if nobody is selected.
	Name string
	// Seat is the index of its bot in the plan. Robot is 0 in an arena with only one.
	Seat, Robot int
	// Turn is 0 if it has made no decision yet.
	Turn int
}

// Board is a view's picture.
type Board interface {
	// Size is in squares.
	Size() image.Point
	Paint(list *quads.List)
	PaintMinimap(list *quads.List, r image.Rectangle)
	Legend() []quads.LegendEntry
	// Shot returns what the camera should look at.
	Shot() viewport.Shot
	// Point answers the pointer, which is over the board.
	Point(c *ui.Context, touch ui.Touch)
}

// ViewCommands is what a view lets the user do in one frame.
type ViewCommands struct {
	// Layers are the switches for what the board shows.
	Layers []Command
	Own    Group
	// Controls, unless nil, takes the place of playback.
	Controls *Controls
	// Restart, unless nil, is done instead of going back to turn 0.
	Restart func()
	// Escape, unless nil, is what Esc does before it goes back.
	Escape func()
	// Muted lists keys that do nothing for now.
	Muted []string
}

// Controls is for a game that waits for the user, and not for the playhead.
type Controls struct {
	Group
	// Show fills the bar at the foot of the window.
	Show    func(c *ui.Context, bar ui.Rect)
	Caption Caption
}

// Panels is what a view puts beside the board.
type Panels struct {
	// Score cuts the room that it takes off the top of a column.
	Score func(c *ui.Context, column *ui.Rect)
	// Summary is the score in one row, for when there is no room for more.
	Summary func(c *ui.Context, row ui.Rect)
	Charts  func(figures []timeline.Series) []ui.Chart
	Pages   []Page
	// Story, unless nil, takes the place of the plain list of events, and is the first page on show.
	Story func(c *ui.Context, r ui.Rect)
	// Appendix holds the pages that come last, which a lesson does without.
	Appendix []Page
}

// Page is a tab of the panel at the right.
type Page struct {
	Name string
	Show func(c *ui.Context, r ui.Rect)
}

// Tool is a part that the app adds to the viewer, such as exporting.
type Tool interface {
	// Command has a button in the top bar.
	Command() Command
	// ShowOver shows the tool's dialogs.
	ShowOver(c *ui.Context)
	// Busy reports that the game must not be replaced for now.
	Busy() bool
	Close()
}

// CodePane is the Tool that shows the bots' code beside the board.
type CodePane interface {
	Tool
	ui.Saver
	// Update is called first in each frame, also while there is no game.
	Update(c *ui.Context)
	// Commands returns those that belong to it, besides the one that opens it.
	Commands() Group
	// ShowBeside cuts the room that it takes off the left of r.
	ShowBeside(c *ui.Context, r *ui.Rect)
	// Why returns the command that opens the code at the decision being looked at.
	Why() Command
	// ShowPlace opens the code of the selected bot, or of the file that the place names, at its line.
	ShowPlace(place engine.Place)
}

// Parts is what a viewer is put together from.
type Parts struct {
	Games   session.Games
	NewView func(host *Host, arena engine.Arena) View
	Tools   []func(host *Host) Tool
	// NewGuide, unless nil, makes the viewer a lesson. It needs a CodePane among the tools.
	NewGuide func(host *Host) Guide
	// Sound is silence, and Settings the defaults, if they are nil.
	Sound    sound.Output
	Settings *prefs.Settings
}
