package speaker

import "github.com/ebitengine/purego"

// silenceLibraries keeps ALSA, and JACK behind it, from printing a complaint about each device that they try.
func silenceLibraries() {
	ignore := purego.NewCallback(func() {})
	for name, setters := range map[string][]string{
		"libasound.so.2": {"snd_lib_error_set_handler"},
		"libjack.so.0":   {"jack_set_error_function", "jack_set_info_function"},
	} {
		library, err := purego.Dlopen(name, purego.RTLD_LAZY)
		if err != nil {
			continue // What isn't installed prints nothing.
		}
		for _, setter := range setters {
			if function, err := purego.Dlsym(library, setter); err == nil {
				purego.SyscallN(function, ignore)
			}
		}
	}
}
