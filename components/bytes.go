package components

var byteActions = actions{}
