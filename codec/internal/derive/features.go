package derive

// The shader flags that more than SFI0 depends on, or that it does not take one for one.
const (
	flagLowPrecision = 1 << 5
	flagViewID       = 1 << 21
	flagNative16Bit  = 1 << 23
	flagLinAlg       = 1 << 41
)

const (
	featureMinPrecision = 1 << 4
	featureNative16Bit  = 1 << 18
)

// featureBits pairs a bit of the shader flags with its bit in SFI0.
var featureBits = [...][2]uint8{
	{2, 0}, {6, 5}, {7, 6}, {9, 13}, {10, 10}, {11, 9}, {12, 8}, {13, 11}, {14, 7}, {15, 3}, {16, 2}, {17, 1},
	{18, 12}, {19, 14}, {20, 15}, {21, 16}, {22, 17}, {24, 19}, {25, 20}, {26, 21}, {27, 22}, {28, 23}, {29, 24},
	{30, 25}, {31, 26}, {32, 28}, {34, 29}, {35, 30}, {36, 27}, {37, 31}, {38, 32}, {41, 33},
}

func featuresOf(flags uint64) (features uint64) {
	for _, pair := range featureBits {
		features |= flags >> pair[0] & 1 << pair[1]
	}
	switch flags & (flagLowPrecision | flagNative16Bit) {
	case flagLowPrecision:
		features |= featureMinPrecision
	case flagLowPrecision | flagNative16Bit:
		features |= featureNative16Bit
	}
	return features
}
