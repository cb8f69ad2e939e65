package schema

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
)

// A WordList is a list of integers that counts as one field. The model holds
// nil if it is left out.
type WordList struct {
	target *[]uint32
	stated *bool
	item   *Number
	most   int
}

// Words is a list of integers, each as item describes.
func Words(target *[]uint32, item *Number) *WordList {
	return &WordList{target: target, item: item, most: yamlio.MaxSize / 16}
}

// ComputedWords is a list that is worked out when it is left out.
func ComputedWords(table *wire.AutoTable, item *Number) *WordList {
	w := Words(&table.Values, item)
	w.stated = &table.Stated
	return w
}

// AtMost limits the length of the list.
func (w *WordList) AtMost(items int) *WordList { w.most = items; return w }

// Type implements Value.
func (w *WordList) Type() string { return w.item.Type() + " list" }
func (w *WordList) address() any { return w.target }
func (w *WordList) reset()       { *w.target = nil }

func (w *WordList) isDefault() bool {
	if w.stated != nil {
		return !*w.stated
	}
	return len(*w.target) == 0
}

func (w *WordList) parse(n *yamlio.Node) (err *yamlio.Fault) {
	if *w.target, err = w.valuesOf(n, w.most); w.stated != nil {
		*w.stated = err == nil
	}
	return err
}

func (w *WordList) valuesOf(n *yamlio.Node, most int) ([]uint32, *yamlio.Fault) {
	if err := checkList(n); err != nil {
		return nil, err
	}
	values := []uint32{}
	for item := range n.Items() {
		if len(values) == most {
			return nil, yamlio.Faultf(item.Span, "has too many items; it holds at most %d", most)
		}
		value, err := w.item.valueOf(item)
		if err != nil {
			err.Message = "has an item that " + err.Message
			return nil, err
		}
		values = append(values, uint32(value))
	}
	return values, nil
}

func (w *WordList) print(p *printer, _ *Field) {
	p.flow(len(*w.target), func(row []byte, i int) []byte {
		text, _ := w.item.spell(uint64((*w.target)[i]), p.dialect)
		return append(row, text...)
	})
}

// Format implements Leaf.
func (w *WordList) Format(data []byte, _ uint8) string {
	const shown = 8
	size := int(w.item.width) / 8
	var items []string
	for word := range slices.Chunk(data, size) {
		if len(items) == shown {
			items = append(items, fmt.Sprintf("... (%d in all)", len(data)/size))
			break
		}
		items = append(items, w.item.Format(word, 0))
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// Overwrite implements Leaf.
func (w *WordList) Overwrite(data []byte, _ uint8, n *yamlio.Node) *yamlio.Fault {
	size := int(w.item.width) / 8
	values, err := w.valuesOf(n, len(data)/size)
	for i, value := range values {
		wire.Store(data[i*size:][:size], uint64(value))
	}
	return err
}
