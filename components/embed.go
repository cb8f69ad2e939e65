package components

import (
	"path"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

const (
	actionPopOut = "pop-out" // Value is the page's address without a link; Start is 1 if "Open in dxplay" was pressed
	effectPopOut = "pop-out" // "Open in dxplay" leads to Value, or nowhere; Offset is 1 to go there now
)

// popOut links to what an embed shows by now. The link stays in the reader's
// browser, so nothing can leak.
func (s *state) popOut(e Event) []Effect {
	link, page := s.currentLink(), e.Value
	if opened := s.share.opened; opened.Snippet != "" && opened.Text == link.Text && len(link.Files) == 0 {
		link.Snippet, page = opened.Snippet, page+"s/"+path.Base(opened.Snippet)
	}
	address := linkAddress(page, link)
	if address == "" && e.Start == 1 {
		s.notice = "This text has grown too large for a link. Select it all and copy it, then paste it into dxplay."
	}
	return []Effect{{Kind: effectPopOut, Value: address, Offset: e.Start}}
}

// linkAddress returns "" for a link that would not open everywhere.
func linkAddress(page string, link codec.Link) string {
	address := strings.TrimSuffix(page+"#"+link.Fragment(), "#")
	if len(address) > codec.MaxLinkLength || len(link.Files) > codec.MaxLinkedFiles {
		return ""
	}
	return address
}

// iframeCode is the HTML that embeds a link, or "" if that would not open everywhere.
func iframeCode(address string) string {
	setting := "#embed=1"
	if strings.Contains(address, "#") {
		setting = "&embed=1"
	}
	if address == "" || len(address+setting) > codec.MaxLinkLength {
		return ""
	}
	return render(h.IFrame(h.Src(address+setting), h.Width("960"), h.Height("540"), g.Attr("title", "A shader container in dxplay")))
}
