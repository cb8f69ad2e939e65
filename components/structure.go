package components

import g "maragu.dev/gomponents"

type structure struct{}

var structureActions = actions{}

func structureTab(*state) g.Node { return nil }
