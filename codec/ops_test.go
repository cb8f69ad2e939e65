package codec_test

import "testing"

func bitcodeCases(*testing.T) []ruleCase { return nil }
