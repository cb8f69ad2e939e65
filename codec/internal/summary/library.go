package summary

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/library"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/problem"
)

// mostNames is how many names one fact lists.
const mostNames = 32

// libraryFacts lists a library's functions and subobjects.
func libraryFacts(im *container.Image) (facts []Fact) {
	l, _ := library.Read(im)
	if l == nil {
		return nil
	}
	for _, f := range l.Functions {
		facts = append(facts, Fact{Name: "Function", Value: f.Name + ": " + describeFunction(l, f)})
	}
	for _, s := range l.Subobjects {
		facts = append(facts, Fact{Name: "Subobject", Value: s.Name + ": " + s.Kind.String() + describeSubobject(s)})
	}
	return facts
}

func describeFunction(l *library.Library, f *library.Function) string {
	text := part.Stages.NameOf(uint64(f.Stage))
	payload := "payload"
	if text == "Callable" {
		payload = "parameter"
	}
	if f.PayloadSize > 0 {
		text += ", " + payload + " of " + problem.Count(f.PayloadSize, "byte")
	}
	if f.AttributeSize > 0 {
		text += ", attributes of " + problem.Count(f.AttributeSize, "byte")
	}
	var uses, takes []string
	for _, r := range f.Uses {
		uses = append(uses, r.Name)
	}
	for _, kind := range [...]rdat.PieceKind{rdat.GlobalRoot, rdat.LocalRoot, rdat.ShaderLimits} {
		if s, _ := l.For(f, kind); s != nil && library.TakesSubobjects(f.Stage) {
			takes = append(takes, s.Name)
		}
	}
	return text + listed("; uses ", uses) + listed("; with ", takes)
}

func describeSubobject(s *library.Subobject) string {
	switch s.Kind {
	case rdat.Associates:
		if exports := listed(" with ", s.Exports); exports != "" {
			return " of " + s.Target + exports
		}
		return " of " + s.Target + " as the default"
	case rdat.GroupsHits:
		return listed(" of ", s.Exports)
	case rdat.ShaderLimits:
		return fmt.Sprintf(", payload up to %d bytes, attributes up to %d", s.MaxPayloadSize, s.MaxAttributeSize)
	case rdat.PipelineLimits, rdat.PipelineLimits1:
		return fmt.Sprintf(", recursion depth up to %d", s.MaxRecursionDepth)
	default:
		return ""
	}
}

// listed joins the names that are not empty after a lead, or is "" if there are none.
func listed(lead string, names []string) string {
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })
	switch {
	case len(names) == 0:
		return ""
	case len(names) > mostNames:
		return fmt.Sprintf("%s%s and %d more", lead, strings.Join(names[:mostNames], ", "), len(names)-mostNames)
	default:
		return lead + strings.Join(names, ", ")
	}
}
