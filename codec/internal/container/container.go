// Package container is the file as a whole: its header, table of parts, digest
// and patches, and the map from its bytes to its fields. It builds one from
// text and reads one from bytes, and asks the catalog what each part holds.
package container

import (
	"cmp"
	"crypto/md5"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/lesson"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// Facts of the file format, and our limit on it.
const (
	Magic          = "DXBC"
	HeaderSize     = 32
	PartHeaderSize = 8
	MaxSize        = wire.MaxSize
)

// A Container is the model of a whole file.
type Container struct {
	Header  Header
	Parts   []Part
	Patches []Patch
	Lesson  lesson.Lesson

	Cache *Cache // of what is worked out from the bytes
	peers part.Peers
}

// A Header is everything before the first part.
type Header struct {
	Magic        string
	Hash         []byte
	Major, Minor uint16
	FileSize     wire.Auto[uint32]
	PartCount    wire.Auto[uint32]
	PartOffsets  wire.AutoTable

	HashMode string // "" if Hash is stated
}

// Describe lists the fields of a whole document.
func (c *Container) Describe() schema.Value {
	return schema.Record(c, func(v *schema.Visitor) {
		v.Field("Header", schema.Record(&c.Header, c.Header.describe), "The file's header and table of parts. All of it may be left out.")
		v.Field("Parts", schema.List(&c.Parts, func(p *Part, v *schema.Visitor) { p.describe(v, c) }),
			"The named chunks that make up the file, in file order.")
		v.Field("Patches", schema.List(&c.Patches, (*Patch).describe),
			"Changes to the finished bytes, made in order before an auto digest. They are the one way to write a broken file.",
			schema.Extension)
		v.When(v.Binding(), "", func() { // no file has one
			v.Field("Lesson", schema.Record(&c.Lesson, c.Lesson.Describe), "A guided tour for the page to show. It gives no bytes.", schema.Extension|schema.Prose)
		})
	})
}

func (h *Header) describe(v *schema.Visitor) {
	v.Field("Magic", schema.String(&h.Magic).Or(Magic), `Always "DXBC".`, schema.Hidden)
	v.Field("Hash", schema.Digest(&h.Hash, &h.HashMode, DigestModes),
		"A checksum of the file from byte 20 on, by a variant of MD5. Runtimes refuse a file whose checksum is wrong.")
	v.Field("Version", schema.Record(nil, func(v *schema.Visitor) {
		v.Field("Major", schema.Uint(&h.Major).Or(1), "The container format's major version; always 1.")
		v.Field("Minor", schema.Uint(&h.Minor), "The container format's minor version; always 0.")
	}), "The version of the container format.")
	v.Field("FileSize", schema.Computed(&h.FileSize), "The size of the whole file in bytes.")
	v.Field("PartCount", schema.Computed(&h.PartCount), "The number of Parts.")
	v.Field("PartOffsets", schema.ComputedWords(&h.PartOffsets, schema.Stored(32)), "Where each part starts in the file.")
}

// layout walks the fixed fields. The table follows them.
func (h *Header) layout(w *wire.Walker) {
	wire.Chars(w, &h.Magic, len(Magic))
	wire.Bytes(w, &h.Hash, md5.Size)
	wire.Uint(w, &h.Major)
	wire.Uint(w, &h.Minor)
	wire.Computed(w, &h.FileSize)
	wire.Computed(w, &h.PartCount)
}

func (h *Header) layoutTable(w *wire.Walker) {
	w.Seek(HeaderSize)
	for i := range h.PartOffsets.Values {
		wire.Entry(w, &h.PartOffsets.Values, i)
	}
}

// Find returns the first part of a name, or nil.
func (c *Container) Find(name string) *Part {
	for i := range c.Parts {
		if c.Parts[i].Name == name {
			return &c.Parts[i]
		}
	}
	return nil
}

// BodyOf returns the body of the first part of a name, if it was read whole.
func BodyOf[T part.Body](c *Container, name string) (body T, ok bool) {
	if p := c.Find(name); p != nil && p.Fault == nil {
		body, ok = p.Body.(T)
	}
	return body, ok
}

// newContainer returns an empty container. Without a cache, it gets one of its own.
func newContainer(cache *Cache, asLLVM bool) *Container {
	c := &Container{Cache: cmp.Or(cache, &Cache{})}
	c.peers = catalog.NewPeers(func(name string) *catalog.Held {
		if p := c.Find(name); p != nil {
			return &catalog.Held{Body: p.Body, Damaged: p.Fault != nil, Data: p.raw()}
		}
		return nil
	}, c.Cache, asLLVM)
	return c
}
