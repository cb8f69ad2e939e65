package components

import g "maragu.dev/gomponents"

var exportActions = actions{}

func exportMenu(*state) g.Node { return nil }
