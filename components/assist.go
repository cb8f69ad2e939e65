package components

var assistActions = actions{}
