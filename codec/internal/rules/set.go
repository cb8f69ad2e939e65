package rules

import (
	"strconv"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/shader"
)

// Every shader could meet every other file, so a large set needs limits. A set
// of up to smallSet files reaches neither.
const (
	smallSet     = 17
	pairsPerFile = smallSet - 1
	mostMisfits  = 3 // after which a shader is clearly not meant for all its partners
)

type member struct {
	checker
	name  string
	stage part.Stage
	root  *root         // nil unless it holds one that can be read
	fed   map[int]*feed // by the side of the signature that reads them; made on demand
	met   bool
}

// A group is the files that can play one role.
type group struct {
	members []*member
	met     bool
}

func (g *group) add(m *member) { g.members = append(g.members, m) }

// greet notes that a shader goes with the group, however few of them it is held against.
func (g *group) greet(m *member) {
	if !g.met {
		for _, partner := range g.members {
			partner.met = true
		}
	}
	g.met, m.met = true, true
}

// A set is the files that are checked together.
type set struct {
	members, shaders []*member

	byStage  [part.InvalidStage + 1]group
	separate group // root signatures
	embedded group // shaders that hold one
}

func newSet(files []Member) *set {
	s := &set{}
	for _, file := range files {
		target, isShader := shader.Of(file.Image).Target()
		m := &member{checker: checker{shader.Of(file.Image), file.Problems}, name: strconv.Quote(file.Name), stage: target.Stage, fed: map[int]*feed{}}
		if r, ok := container.BodyOf[*rootsig.RootSignature](m.Container, "RTS0"); ok {
			m.root = newRoot(r, "the root signature in "+m.name)
		}
		if s.members = append(s.members, m); isShader {
			s.shaders = append(s.shaders, m)
			s.byStage[m.stage].add(m)
		} else if m.HasShaderParts() {
			m.skip("this shader was not checked against the other files: it has no program to say what stage it is")
			m.met = true
		}
		if m.IsRootSignature() {
			s.separate.add(m)
		} else if m.Find("RTS0") != nil {
			s.embedded.add(m)
		}
	}
	return s
}

// meet holds a shader against each of its partners, as far as the limits allow.
// It shares their allowance of pairs with its rivals, of which it is one.
func (s *set) meet(m *member, rivals int, partners *group, what string, check func(partner *member)) {
	partners.greet(m)
	count, misfits := len(partners.members), 0
	for i, partner := range partners.members {
		if i == pairsPerFile*(rivals+count)/rivals || misfits == mostMisfits && len(s.members) > smallSet {
			m.skip("this file was checked against only %d of the %d %s; check the files of one pipeline at a time", i, count, what)
			return
		}
		before := m.problems.Warnings()
		if check(partner); m.problems.Warnings() > before {
			misfits++
		}
	}
}
