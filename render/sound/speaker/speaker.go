// Package speaker opens the system's audio device. It is the only package that calls oto, which it does
// directly: Ebitengine's audio package would make the window fail where there is no device.
package speaker

import (
	"io"

	"github.com/ebitengine/oto/v3"

	"regolith/render/sound"
)

// speaker implements sound.Device.
type speaker struct {
	*oto.Context
	// oto closes a player that nothing refers to.
	player *oto.Player
}

// Open is a sound.Opener. A program may call it only once.
func Open(frames io.Reader) (sound.Device, error) {
	silenceLibraries()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: latency, ApplicationName: "Regolith",
	})
	if err != nil {
		return nil, err
	}
	urgeStart()
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	player := context.NewPlayer(frames)
	player.SetBufferSize(int(latency.Seconds()*sound.SampleRate) * sound.FrameBytes)
	player.Play()
	return &speaker{Context: context, player: player}, nil
}
