package components

import g "maragu.dev/gomponents"

type operations struct{}

var operationActions = actions{}

func operationsTab(*state) g.Node { return nil }
