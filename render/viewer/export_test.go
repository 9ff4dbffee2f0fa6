package viewer

import "regolith/engine/timeline"

const (
	Interval = interval
	Speeds   = len(speeds)
)

func (v *Viewer) Host() *Host { return v.host }

func (v *Viewer) Groups() []Group { return v.commands().groups() }

func (v *Viewer) CloseDialogs() {
	v.help.open = false
	for _, tool := range v.tools {
		if tool != Tool(v.host.Code) {
			tool.Close()
		}
	}
}

func (p *Playhead) Follow(recording timeline.Recording) { p.follow(recording) }

func (p *Playhead) ChooseSpeed(speed int) {
	p.pacing.automatic = false
	p.Speed = speed
}
