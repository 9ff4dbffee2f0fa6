package exporting

import (
	"regolith/engine/replay"
	"regolith/render/export"
	"regolith/render/ui"
	"regolith/render/viewer"
	"regolith/render/viewport"
)

// tool is the Dialog as a part of the viewer.
type tool struct {
	Dialog
	host *viewer.Host
}

// New returns the viewer's tool.
func New(host *viewer.Host) viewer.Tool {
	return &tool{host: host, Dialog: Dialog{Folder: host.App.Home().Path("exports")}}
}

func (t *tool) Command() viewer.Command {
	return viewer.Command{Label: "Export", Icon: ui.IconExport, Key: Key, Tip: Tip, Do: t.begin}
}

func (t *tool) begin() {
	host, game := t.host, t.host.Session.Game
	host.Head.Jump(host.Head.Turn())
	subject := Subject{
		Recording: game.Recording,
		Name:      replay.Header{Plan: game.Recording.Plan()}.Title(),
		Store:     host.Session.Versions(),
		Code:      game.Code,
		Turn:      host.Head.Turn(),
		Reached:   host.Head.Reached(),
		Camera:    viewOf(host),
	}
	if !host.Manual {
		subject.WantAll = host.Head.WantAll
	}
	t.Open(subject)
}

// viewOf returns what the viewer's camera is doing.
func viewOf(host *viewer.Host) export.View {
	stage := &host.Stage
	view := export.View{Robot: host.View.Subject().Robot}
	// A camera that the user has left on the whole board would add no choice.
	if !stage.Following && (stage.Steered() || !stage.Camera.Zoomed()) {
		view.Directed = true
		return view
	}
	camera := stage.Camera
	size := viewport.Vec{X: float64(camera.View.Dx()) / camera.Scale, Y: float64(camera.View.Dy()) / camera.Scale}
	view.Shot = viewport.Shot{Centre: camera.Centre, Size: size, Follow: stage.Following}
	return view
}
