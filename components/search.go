package components

import g "maragu.dev/gomponents"

type search struct{}

var searchActions = actions{}

func searchBar(*state) g.Node { return nil }

func searchButtons() g.Node { return nil }
