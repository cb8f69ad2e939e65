package rdat

import (
	"bytes"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

const (
	signatureKey = "RootSignature"
	maxSignature = 64 << 10 // as named fields, whose offsets can ask for any size
)

// describeSignature visits a subobject's root signature: as named fields, or as bytes.
func (b *body) describeSignature(c *column, x *cell, v *schema.Visitor) {
	if v.Binding() && v.Has(signatureKey) {
		x.signature = b.newSignature()
	}
	named := x.signature
	if named == nil {
		named = b.newSignature()
	}
	v.When(x.signature != nil || v.Binding(), "no "+c.key, func() {
		v.Field(signatureKey, named.Describe(), "The root signature, with the same keys as in an RTS0 part.")
	})
	v.When(x.signature == nil, "no "+signatureKey, func() { v.Field(c.key, schema.Bytes(&x.data), c.doc) })
}

// inferSignature gives a root signature named fields, if they give its bytes back.
func (b *body) inferSignature(x *cell, ledger *wire.Ledger) {
	signature := b.newSignature()
	if wire.Read(x.data, 0, ledger, signature.Layout) != nil {
		return
	}
	if inferrer, ok := signature.(part.Inferrer); ok {
		inferrer.Infer()
	}
	if bytes.Equal(encode(signature, &problem.List{}), x.data) {
		x.signature = signature
	}
}

func encode(signature part.Body, problems *problem.List) []byte {
	signature.Place(problems)
	size := wire.Measure(signature.Layout)
	if size > maxSignature {
		problems.Errorf(signature, "takes %d bytes, but the most for a subobject is %d", size, maxSignature)
		return nil
	}
	data := make([]byte, size)
	wire.Write(data, 0, &wire.Ledger{}, signature.Layout)
	return data
}
