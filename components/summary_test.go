package components

import (
	"fmt"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestResourcesHaveANameColumnOnlyWithNames(t *testing.T) {
	for name, columns := range map[string]int{"": 2, "sky": 3} {
		html := fmt.Sprint(resourcesCard([]codec.Resource{{Kind: "cbuffer"}, {Kind: "Texture2D", Name: name}}))
		if strings.Count(html, "<th>") != columns || strings.Count(html, "<td>") != 2*columns {
			t.Errorf("want %d columns in %s", columns, html)
		}
	}
}
