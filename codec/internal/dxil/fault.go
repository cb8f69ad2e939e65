package dxil

import (
	"strings"

	"example.com/dxplay/codec/internal/dxilop"
	"example.com/dxplay/codec/internal/listing"
)

// Reword makes the faults of calls that [Declare] refused say why. The parser knows only that the function is missing.
func Reword(text string, faults []listing.Fault) {
	for i, f := range faults {
		name, isGlobal := strings.CutPrefix(text[f.Start:f.End], "@")
		if why := whyRefused(name); isGlobal && why != "" && strings.HasSuffix(f.Message, "is not defined") {
			faults[i].Message, faults[i].Suggestion = why, ""
		}
	}
}

// whyRefused is empty if the function is no operation's.
func whyRefused(name string) string {
	class, overload := dxilop.ClassOf(name)
	if class == nil {
		return ""
	}
	if !class.Allows(overload) {
		return "uses @" + name + ", but the operation has no such overload; to call it anyway, declare it"
	}
	arguments := []string{"i32 opcode"}
	for _, a := range class.Arguments {
		arguments = append(arguments, a.Type.In(overload)+" "+a.Name)
	}
	return "needs to call @" + name + " with (" + strings.Join(arguments, ", ") + ") for a result of " +
		class.Result.In(overload) + "; to use it otherwise, declare it"
}
