package components

import g "maragu.dev/gomponents"

var litActions = actions{}

func litBar(*state) g.Node { return nil }
