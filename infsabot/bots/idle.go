package bots

import "regolith/infsabot"

// Idle does nothing until it starves.
func Idle(*infsabot.View) infsabot.Action { return infsabot.Action{} }
