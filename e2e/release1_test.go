package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/dxplay/internal/release1"
)

func TestRelease1LinksOpenWhole(t *testing.T) {
	p, old := blankTab(t), release1.Links()
	// The short link finds the text only if it still gets the same id.
	response, err := http.Post(shared.url+"/api/snippets", "text/plain", strings.NewReader(old.Text))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	for _, link := range []string{old.Long, old.Short} {
		p.visit(shared.url + link)
		p.expect("#inspector", "ShaderRegister")
		p.expect(`[role="tab"][aria-selected="true"]`, "Structure")
		p.expectText(old.Text)
		p.expectBytes(old.Bytes)
	}
}

func TestRelease1DraftsOpenWhole(t *testing.T) {
	p, storage, linked := blankTab(t), release1.Drafts(), release1.Links()
	stored, err := json.Marshal(storage)
	if err != nil {
		t.Fatal(err)
	}
	p.do(chromedp.Navigate(shared.url + "/notices.txt")) // The same origin, before today's page has made its database.
	eval[bool](p, `new Promise((done, fail) => {
		const old = %s, request = indexedDB.open("dxplay", old.databaseVersion);
		Object.assign(localStorage, old.localStorage);
		request.onupgradeneeded = () => {
			const store = request.result.createObjectStore("texts");
			for (const [id, text] of Object.entries(old.texts)) store.put(text, id);
		};
		request.onsuccess = () => { request.result.close(); done(true) };
		request.onerror = () => fail(request.error);
	})`, stored)

	restore := func(name string) {
		p.click("#drafts")
		eval[bool](p, `!![...document.querySelectorAll('[data-action="restore-draft"]')]
			.find(button => button.closest("li, tr").textContent.includes(%q)).toggleAttribute("data-wanted")`, name)
		p.click("[data-wanted]")
		p.await(fmt.Sprintf(`document.querySelector(".file-name").textContent.includes(%q)`, name))
	}
	p.visit(shared.url)
	p.expect(".file-name", "long.yaml")
	p.expectText(storage.Texts["390199569880244201"])
	restore("shared.yaml")
	p.expectText(strings.Replace(linked.Text, "\n", "!\n", 1))
	p.expectBytes(linked.Bytes) // So its document and its macro came back too.
	restore("lit.yaml")
	p.expectText(linked.Text)
}
