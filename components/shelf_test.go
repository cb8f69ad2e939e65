package components

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// numberedShader is a pixel or vertex shader that holds a mark, which starts as n.
func numberedShader(t *testing.T, stage byte, n int) []byte {
	const text = "Parts: [ { Name: SHEX, Content: 50 00 %02x 00 02 00 00 00 }, { Name: PRIV, Content: ee ee %02x %02x } ]"
	return encode(t, fmt.Sprintf(text, stage, n>>8, n&255)).Bytes()
}

func pack(containers ...[]byte) []byte {
	return slices.Concat([]byte("MZ\x00\x00"), bytes.Join(containers, []byte("a stray DXBC")), []byte("end"))
}

func given(name string, data []byte) *File {
	return &File{ReaderAt: bytes.NewReader(data), Name: name, Size: int64(len(data))}
}

// drop does as the shell does until the survey is over.
func (p *page) drop(folder string, files ...*File) {
	p.finishSurvey(p.send(Event{Action: actionSurvey, Value: folder, Files: files}))
}

func (p *page) finishSurvey(reply Reply) {
	for len(effects(reply, effectSurveyMore)) > 0 {
		reply = p.send(Event{Action: actionSurveyMore})
	}
	for _, whole := range effects(reply, effectOpenWhole) {
		for i, f := range whole.Files {
			data, _ := io.ReadAll(io.NewSectionReader(f, 0, f.Size))
			p.send(Event{Action: actionOpen, Value: f.Name, Data: data, Start: i, End: len(whole.Files)})
		}
	}
}

var rowButton = regexp.MustCompile(`data-action="open-row" data-value="([^"]*)" aria-label="Open ([^"]*)"`)

// rows returns the labels of the rows on show.
func (p *page) rows() (labels []string) {
	for _, match := range rowButton.FindAllStringSubmatch(p.regions["dialog"], -1) {
		labels = append(labels, match[2])
	}
	return labels
}

func (p *page) expectRows(labels ...string) {
	p.t.Helper()
	if got := p.rows(); !slices.Equal(got, labels) {
		p.t.Errorf("the rows are %q, want %q", got, labels)
	}
}

// useRow shows the table, and sends an action for its i'th row.
func (p *page) useRow(action string, i int) Reply {
	p.send(Event{Action: actionShowShelf})
	return p.send(Event{Action: action, Value: rowButton.FindAllStringSubmatch(p.regions["dialog"], -1)[i][1]})
}

func (p *page) replaceText(old, with string) {
	p.t.Helper()
	if !strings.Contains(p.text, old) {
		p.t.Fatalf("no %q in %s", old, p.text)
	}
	p.edit(strings.Replace(p.text, old, with, 1))
}

func overwritten(outer []byte, save Effect) []byte {
	outer, data := bytes.Clone(outer), save.Data
	for _, r := range save.Ranges {
		data = data[copy(outer[r.Start:r.End], data):]
	}
	return outer
}

func TestWhatMakesATable(t *testing.T) {
	ps, ps2, vs := numberedShader(t, 0, 1), numberedShader(t, 0, 2), numberedShader(t, 1, 3)
	for _, test := range []struct {
		folder        string
		files         []*File
		rows          []string
		region, shows string
	}{
		{"", []*File{given("a.cso", ps)}, nil, "toolbar", "a.cso"},
		{"", []*File{given("tail.cso", slices.Concat(ps, []byte("tail")))}, nil, "toolbar", "tail.cso"},
		{"", []*File{given("cut.cso", ps[:50])}, nil, "toolbar", "cut.cso"},
		{"", []*File{given("a.yaml", []byte(rootCBV))}, nil, "toolbar", "a.yaml"},
		{"", []*File{given("a.bin", testenv.ShaderPDB(ps))}, nil, "shelf", "Download a.bin"},
		{"", []*File{given("ps", ps), given("vs", vs)}, nil, "files", "psvs"},
		{"", []*File{given("ps", ps), given("ps2", ps2), given("root.hlsl", []byte("CBV(b0)"))}, nil, "files", "root.hlsl"},
		{"", []*File{given("ps", ps), given("ps2", ps2), given("root", encode(t, rootCBV).Bytes())}, nil, "files", "root"},
		{"", []*File{given("ps2", ps2), given("ps", ps)}, []string{"ps", "ps2"}, "dialog", "2 containers in 2 files"},
		{"", []*File{given("a.dll", pack(ps))}, []string{"a.dll(1)"}, "dialog", "0x4"},
		{"", []*File{given("two", slices.Concat(ps, vs))}, []string{"two(1)", "two(2)"}, "dialog", "Open as one container"},
		{"", []*File{given("cut", pack(ps, vs[:50]))}, []string{"cut(1)"}, "dialog", "was passed over"},
		{"d", []*File{given("x/a", ps), given("y/a", vs), given("b.zip", []byte("PK"))}, []string{"x/a", "y/a"}, "dialog", "1 file; compressed data is not searched, nor text in a folder or over 16 MiBb.zip"},
		{"d", []*File{given("a", ps), {Name: "locked", Size: -1}}, []string{"a"}, "dialog", "locked: the browser could not read it"},
		{"d", []*File{given("a", ps), {Name: "gone", Size: 99, ReaderAt: bytes.NewReader(nil)}}, []string{"a"}, "dialog", "gone: the browser could not"},
		{"d", []*File{given("b.zip", []byte("PK"))}, nil, "panel", "Compressed data is not searched"},
		{"", []*File{given("b.bin", make([]byte, 999))}, nil, "panel", "compressed"},
		{"", []*File{{Name: "huge", Size: maxSearchedSize + 1}}, nil, "panel", "2 GiB"},
	} {
		t.Run(test.files[0].Name, func(t *testing.T) {
			p := newPage(t)
			p.drop(test.folder, test.files...)
			p.expectRows(test.rows...)
			p.expect(test.region, test.shows)
		})
	}
}

func TestTheTableIsSearchedSortedAndPaged(t *testing.T) {
	var shaders [][]byte
	for n := range pageRows + 2 {
		shaders = append(shaders, numberedShader(t, 0, n))
	}
	wanted := numberedShader(t, 1, 7)
	p := newPage(t)
	p.drop("", given("<i>Game.dll", pack(shaders...)), given("z.dll", pack(wanted)))
	if len(p.rows()) != pageRows || strings.Contains(p.regions["dialog"]+p.regions["shelf"], "<i>") {
		t.Errorf("%d rows are shown, or a name became markup", len(p.rows()))
	}
	p.send(Event{Action: actionShelfPage, Value: "7"})
	p.expect("dialog", "Rows 101 to 103")

	file, _ := codec.Read(wanted)
	queries := []string{"vs_5", "Z.DLL", "dll vs"}
	for _, hash := range file.Identity().Hashes {
		queries = append(queries, hash.Value, " 0X"+strings.ToUpper(hash.Value[:7]))
	}
	for _, query := range queries {
		p.send(Event{Action: actionShelfSearch, Value: query})
		p.expectRows("z.dll(1)")
	}
	p.expect("dialog", "1 of 103 containers", "crc32")
	p.send(Event{Action: actionShelfSearch, Value: "game vs"})
	p.expect("dialog", "None matches")

	p.send(Event{Action: actionShelfSearch})
	p.send(Event{Action: actionShelfSort, Value: "Profile"})
	p.send(Event{Action: actionShelfSort, Value: "Profile"})
	p.send(Event{Action: actionOpenMatch})
	p.expect("shelf", "z.dll(1)")
	p.send(Event{Action: actionShelfSort, Value: "Profile"})
	p.send(Event{Action: actionShowShelf})
	p.expect("dialog", "Rows 101 to 103", "In the editor")
}

func TestEditsGoBackIntoTheFile(t *testing.T) {
	shader := func(n int) []byte { return numberedShader(t, 0, n) }
	outer := pack(shader(1), shader(1), shader(3))
	p := newPage(t)
	p.drop("", given("game.dll", outer))
	expectSaved := func(want []byte) {
		t.Helper()
		save := onlyEffect(t, p.useRow(actionDownloadOuter, 0), effectSaveOuter)
		if got := overwritten(outer, save); save.Value != "game.dll" || !bytes.Equal(got, want) {
			t.Errorf("%s is\n%x, want\n%x", save.Value, got, want)
		}
	}
	expectRefused := func(reasons ...string) {
		t.Helper()
		if len(effects(p.useRow(actionDownloadOuter, 0), effectSaveOuter)) > 0 {
			t.Error("the file was saved")
		}
		p.expect("panel", reasons...)
	}

	p.useRow(actionOpenRow, 2)
	p.replaceText("0x0, 0x3 ]", "0x0, 0x9 ]")
	p.useRow(actionOpenRow, 1)
	p.replaceText("0x0, 0x1 ]", "0x0, 0x8 ]")
	p.expect("shelf", "2 edited")
	expectSaved(pack(shader(1), shader(8), shader(9)))

	p.useRow(actionOpenRow, 2)
	p.replaceText("0x0, 0x9 ]", "0x0, 0x9, 0, 0, 0, 0 ]")
	expectRefused("game.dll(3)", "4 more than the one it replaces")
	p.replaceText("Parts:", "Parts: [")
	p.useRow(actionOpenRow, 0)
	expectRefused("game.dll(3)", "gives no bytes")
	p.useRow(actionRevertRow, 2)
	expectSaved(pack(shader(1), shader(8), shader(3)))

	outer[bytes.LastIndex(outer[:len(outer)-len(shader(3))], []byte{0xee, 0xee})] = 0
	expectRefused("game.dll(2)", "has changed")
	p.useRow(actionRevertRow, 1)
	p.useRow(actionOpenRow, 1)
	p.expect("dialog", "was not opened", "has changed")
}

func TestAnEditedPDBHoldsTheEdit(t *testing.T) {
	padded := func(mark string) []byte {
		return encode(t, "Parts: [ { Name: PRIV, Content: "+mark+strings.Repeat(" 00", 2*testenv.PDBBlockSize)+" } ]").Bytes()
	}
	pdb := testenv.ShaderPDB(padded("ee ee ee ee"))
	p := newPage(t)
	p.drop("", given("a.pdb", pdb))
	p.replaceText("EE EE EE EE", "dd dd dd dd")
	if got := overwritten(pdb, onlyEffect(t, p.useRow(actionDownloadOuter, 0), effectSaveOuter)); !bytes.Equal(got, testenv.ShaderPDB(padded("dd dd dd dd"))) {
		t.Errorf("got %x", got)
	}
}

func TestADraftFindsItsRowAfterAReload(t *testing.T) {
	outer := pack(numberedShader(t, 0, 1), numberedShader(t, 0, 2))
	before := newPage(t)
	before.drop("", given("game.dll", outer))
	name := onlyEffect(t, before.useRow(actionOpenRow, 1), effectKeepSettings).Value

	p := newPage(t)
	p.send(Event{Action: actionView, Value: before.app.view.kept})
	p.send(Event{Action: actionResume, Value: "renamed", Name: name})
	p.edit(strings.Replace(before.text, "0x0, 0x2 ]", "0x0, 0x5 ]", 1))
	p.expect("shelf", "game.dll is gone", "Drafts")
	p.drop("", given("game.dll", outer))
	p.expect("shelf", "game.dll(2)", "1 edited")

	p.drop("", given("game.dll", pack(numberedShader(t, 0, 1), numberedShader(t, 0, 4))))
	if shown := p.shows("shelf"); strings.Contains(shown, "Download") {
		t.Errorf("the draft was taken for another shader: %s", shown)
	}
}

func TestRowsJoinTheWorkspace(t *testing.T) {
	p := newPage(t)
	p.drop("dumps", given("ps", numberedShader(t, 0, 1)), given("vs", numberedShader(t, 1, 2)))
	p.useRow(actionOpenRow, 0)
	p.useRow(actionAddRow, 1)
	p.useRow(actionAddRow, 1)
	p.expect("panel", "2 files are checked together")
	onlyEffect(t, p.useRow(actionOpenRow, 1), effectSwitchFile)
}

func TestANamesakeIsNotTakenForARow(t *testing.T) {
	p := newPage(t)
	p.drop("dumps", given("a.cso", numberedShader(t, 0, 1)))
	p.useRow(actionOpenRow, 0)
	p.drop("", given("a.cso", numberedShader(t, 0, 2)))
	p.useRow(actionOpenRow, 0)
	if !strings.Contains(p.text, "0x0, 0x1 ]") {
		t.Errorf("the row opened as %s", p.text)
	}
}

// slowFile has zeros after its head, and each read takes a whole step.
type slowFile struct{ head []byte }

func (f slowFile) ReadAt(data []byte, offset int64) (int, error) {
	if clear(data); offset == 0 {
		copy(data, f.head)
	} else {
		time.Sleep(stepTime)
	}
	return len(data), nil
}

func TestASurveyEndsWhenStoppedOrReplaced(t *testing.T) {
	shader := numberedShader(t, 0, 1)
	slow := func(head []byte) Event {
		return Event{Action: actionSurvey, Files: []*File{{ReaderAt: slowFile{head}, Name: "slow", Size: maxSearchedSize}}}
	}
	p, goroutines := newPage(t), runtime.NumGoroutine()
	p.send(slow(nil))
	p.expect("shelf", "Stop", "of 2,048 MiB")
	p.send(Event{Action: actionStopSurvey})
	p.expect("panel", "you stopped the search")

	for p.send(slow(pack(shader))); p.rows() == nil; {
		p.send(Event{Action: actionSurveyMore})
	}
	p.drop("", given("a.cso", shader))
	p.expect("toolbar", "a.cso")
	late := p.send(Event{Action: actionSurveyMore})
	p.send(Event{Action: actionShowShelf})
	p.expect("dialog", "slow", "not complete")
	if len(effects(late, effectSurveyMore)) > 0 {
		t.Error("the survey goes on")
	}
	for deadline := time.Now().Add(time.Minute); runtime.NumGoroutine() > goroutines; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("a search is still running")
		}
	}
}

func TestAFolderComesInBatches(t *testing.T) {
	p := newPage(t)
	p.send(Event{Action: actionSurvey, Value: "dumps", End: 1})
	for n := range 2 {
		file := given(strconv.Itoa(n), numberedShader(t, 0, n))
		onlyEffect(t, p.send(Event{Action: actionSurveyMore, Files: []*File{file}, End: 1}), effectSurveyMore)
	}
	p.finishSurvey(p.send(Event{Action: actionSurveyMore}))
	p.expectRows("0", "1")
}

func TestContainersAreFoundAcrossBlocks(t *testing.T) {
	shader, outer := numberedShader(t, 0, 1), make([]byte, (keptBlocks+2)*blockSize)
	for at := blockSize; at < len(outer); at += blockSize {
		copy(outer[at-40:], shader)
	}
	file, _ := codec.Read(shader)
	p := newPage(t)
	p.drop("", given("big", outer))
	p.send(Event{Action: actionShelfSearch, Value: file.Identity().Hash.Value})
	p.expectRows("big(1)", "big(2)", "big(3)", "big(4)", "big(5)")
}

func TestAddingAFileTellsWhatWasPassedOver(t *testing.T) {
	shader := numberedShader(t, 1, 1)
	for _, action := range []string{actionAddFile, actionCompareWith} {
		p := newPage(t)
		p.edit(rootCBV)
		p.send(Event{Action: action, Value: "game.dll", Data: pack(shader[:40], shader)})
		if shown := p.regions["panel"]; !strings.Contains(shown, "at 0x4 was passed over") {
			t.Errorf("after %s, the panel is %s", action, shown)
		}
	}
}

func TestTableHasChosenFilesThatAreText(t *testing.T) {
	written := numberedShader(t, 0, 2)
	files := []*File{given("game.dll", pack(numberedShader(t, 0, 1))), given("hex.txt", fmt.Appendf(nil, "% x", written))}
	p := newPage(t)
	p.drop("dumps", files...)
	p.expectRows("game.dll(1)")
	p.drop("", files...)
	p.expectRows("game.dll(1)", "hex.txt(1)")
	p.send(Event{Action: actionShelfSort, Value: "Offset"})
	p.useRow(actionOpenRow, 0)
	if !bytes.Equal(encode(t, p.text).Bytes(), written) || strings.Contains(p.regions["shelf"], actionDownloadOuter) {
		t.Errorf("the text is %s, under %s", p.text, p.regions["shelf"])
	}
}
