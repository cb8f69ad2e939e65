package components

import g "maragu.dev/gomponents"

type drafts struct{}

var draftActions = actions{}

func draftsButton(*state) g.Node { return nil }
