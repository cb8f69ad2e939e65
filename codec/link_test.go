package codec_test

import (
	"reflect"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

const (
	linkedID  = "2rsi6vwjbmyhkec5"
	linkedAPI = "https://h/dx/api/snippets/"
)

func linkWithFiles() codec.Link {
	return codec.Link{
		Text: "Parts: []\n", Name: "main é.yaml", Checksum: true,
		Options: codec.Options{Document: 2, Macros: map[string]string{"A": "1."}},
		Files: []codec.LinkedFile{
			{Name: "a&b=c?.hlsl", Text: `#define RS "CBV(b0)"`, HLSL: codec.HLSLOptions{Macro: "RS", Target: "rootsig_1_0"}},
			{Name: "vs.yaml", Text: "Parts: [] # vs", Options: codec.Options{Document: 3, Macros: map[string]string{"B": "%26#"}}},
			{},
		},
	}
}

// linksWithFiles gives a link of each kind, by what comes before its fragment.
func linksWithFiles() map[string]codec.Link {
	short := linkWithFiles()
	short.Text, short.Snippet = "", linkedAPI+linkedID
	short.Files[0].Text, short.Files[0].Snippet = "", linkedAPI+"abc"
	return map[string]codec.Link{"https://h/dx/#": linkWithFiles(), "https://h/dx/s/" + linkedID + "#": short}
}

func expectLink(t *testing.T, address string, want codec.Link) {
	t.Helper()
	if got, ok, err := codec.ParseLink(address); !ok || err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, %t, %v", address, got, ok, err)
	}
}

func expectBadLink(t *testing.T, address, want string) {
	t.Helper()
	if _, ok, err := codec.ParseLink(address); !ok || err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.300s: got %t, %v, want %q", address, ok, err, want)
	}
}

func TestGoldenLinkWithFiles(t *testing.T) {
	const golden = "https://h/#v1=qAAA__8KSCwqKbZSiI7lAgQAAP__&file=a%26b%3Dc%3F.hlsl&file-data=Uk5JTcvMS1UIClZQcnYK00gy0FQCBAAA__8" +
		"&file-macro=RS&file-target=rootsig_1_0&file=vs.yaml&file-data=CkgsKim2UoiOVVBWKCsGBAAA__8" +
		"&file-doc=3&file-define=B%3D%2526%23&file=&file-data=AQAA__8&name=main%20%C3%A9.yaml&doc=2&define=A%3D1.&sum=022f9f56"
	expectLink(t, golden, linkWithFiles())
}

func TestLinksCarryFilesAndBytes(t *testing.T) {
	for page, link := range linksWithFiles() {
		link.Bytes, link.Field = codec.Span{Start: 0, End: 9}, "Parts[0]"
		expectLink(t, page+link.Fragment(), link)
		expectLink(t, page+strings.ReplaceAll(link.Fragment(), "&", "&amp;")+").", link)
	}
	if got := (codec.Link{Snippet: "s", Name: "alone.yaml", Checksum: true}).Fragment(); got != "" {
		t.Errorf("a snippet with nothing to add has the fragment %q", got)
	}
}

func TestALinkCutAmongItsFilesIsRefused(t *testing.T) {
	for page, link := range linksWithFiles() {
		fragment := link.Fragment()
		for end := len("fil"); end < len(fragment); end++ {
			expectBadLink(t, page+fragment[:end], "cut short")
		}
	}
}

func TestAChangedLinkIsRefusedOrMeansTheSame(t *testing.T) {
	links := linksWithFiles()
	links["/#"] = codec.Link{Text: inRootSignature, Options: codec.Options{Document: 2}, Checksum: true}
	for page, link := range links {
		fragment := link.Fragment()
		for i := range len(fragment) {
			for _, c := range "Aq7_" {
				got, ok, err := codec.ParseLink(page + fragment[:i] + string(c) + fragment[i+1:])
				if got.Checksum = true; err == nil && (!ok || !reflect.DeepEqual(got, link)) {
					t.Errorf("with %c at %d of %s: got %+v", c, i, fragment, got)
				}
			}
		}
	}
}

func TestLimitsOfLinkedFiles(t *testing.T) {
	link := codec.Link{Checksum: true, Files: make([]codec.LinkedFile, codec.MaxLinkedFiles)}
	expectLink(t, "/#"+link.Fragment(), link)
	link.Files = append(link.Files, codec.LinkedFile{})
	expectBadLink(t, "/#"+link.Fragment(), "more than 16")
	link = codec.Link{Snippet: "s", Files: []codec.LinkedFile{{Snippet: ".."}}}
	expectBadLink(t, "/s/abc#"+link.Fragment(), "damaged")
	if !testing.Short() {
		link = codec.Link{Text: "#", Files: []codec.LinkedFile{{Text: strings.Repeat("\n", codec.MaxTextSize)}}}
		expectBadLink(t, "/#"+link.Fragment(), "128 MiB")
	}
}

func TestLinksAsPeopleWriteThem(t *testing.T) {
	for address, link := range map[string]codec.Link{
		"https://h/dx/s/" + linkedID:                                {Snippet: linkedAPI + linkedID},
		"/#" + codec.Link{Text: "a"}.Fragment():                     {Text: "a"},
		"/#" + codec.Link{Text: "a", Checksum: true}.Fragment():     {Text: "a", Checksum: true},
		"/#" + codec.Link{Text: "a", Tab: "structure"}.Fragment():   {Text: "a", Tab: "structure"},
		"https://h/dx/s/" + linkedID + "?utm_source=x#tab=problems": {Snippet: linkedAPI + linkedID, Tab: "problems"},
	} {
		for _, end := range []string{".", ")", "/", ").", ",", "!", "?", "]", "'", "%22", "%3E", "**", "…", "%E2%80%9D", "/."} {
			expectLink(t, address+end, link)
		}
		link.Embed = true
		for _, end := range []string{"&embed=1", "?embed=1", "#embed=1", "%26embed=1", "%23embed%3D1", "&amp;embed=1", "&embed%3D1", "/?embed=1", "&embed=1."} {
			expectLink(t, address+end, link)
		}
	}
}

func TestMangledLinks(t *testing.T) {
	data := strings.TrimPrefix(codec.Link{Text: "Parts: []"}.Fragment(), "v1=")
	for address, want := range map[string]string{
		"/#v": "cut short", "/#v1": "cut short", "/#v1=": "cut short", "/#v1&embed=1": "cut short",
		"/#v1%3D" + data: "damaged", "/#v1%3d" + data + "&tab=x": "damaged", "/#v1" + data: "damaged",
		"/#V1=" + data: "damaged", "/##v1=" + data: "damaged", "/#/v1=" + data: "damaged", "/?v1=" + data: "damaged",
		"/#v2": "newer dxplay", "/#v2%3DAAAA": "newer dxplay", "/s/)": "damaged",
	} {
		expectBadLink(t, address, want)
	}
	for _, address := range []string{"/#view", "/?v2=1", "/s/", "/s/index.html", "/s/tools/index.html#top", "/#embed=1"} {
		if _, ok, err := codec.ParseLink(address); ok || err != nil {
			t.Errorf("%s is taken for a link: %v", address, err)
		}
	}
}
