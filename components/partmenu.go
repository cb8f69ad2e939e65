package components

var partActions = actions{}
