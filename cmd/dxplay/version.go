package main

import "runtime/debug"

// version is set by build.sh.
var version string

// programVersion falls back on what go install recorded.
func programVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
