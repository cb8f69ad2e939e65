package textform

import "strings"

// IsListing reports whether a text is a shader as fxc prints it. It reads only
// as far as the first statement, which must be the profile.
func IsListing(text string) bool {
	hidden := false
	for {
		text = strings.TrimLeft(text, " \t\r\n\u00a0")
		end := "\n"
		switch {
		case strings.HasPrefix(text, "/*"):
			end = "*/"
		case strings.HasPrefix(text, "#if"):
			hidden = true
		case strings.HasPrefix(text, "//"), strings.HasPrefix(text, "#"), IsBanner(text):
		case hidden && hasArrayAfterListing(text):
			return false
		default:
			return startsWithProfile(text)
		}
		_, text, _ = strings.Cut(text, end)
	}
}

// IsBanner reports whether a line is one of the two that fxc starts its standard output with.
func IsBanner(line string) bool {
	return strings.HasPrefix(line, "Microsoft (R) ") || strings.HasPrefix(line, "Copyright (C) ")
}

// hasArrayAfterListing knows the header that fxc /Fh writes, which is its array, sound or not.
func hasArrayAfterListing(text string) bool {
	_, after, _ := strings.Cut(text, "#endif")
	return strings.Contains(after, "{")
}

func startsWithProfile(text string) bool {
	word := strings.ToLower(leading(text, isWordByte))
	if len(word) < len("ps_5_0") || !strings.Contains("vpghdc", word[:1]) || word[1:3] != "s_" || word[4] != '_' ||
		strings.HasPrefix(text[len(word):], ":") { // a key of YAML
		return false
	}
	// A shader for feature level 9 has a program of model 2 before its own.
	return word[3] == '4' || word[3] == '5' || word[3] == '2' && strings.Contains(text, word[:3]+"4_")
}
