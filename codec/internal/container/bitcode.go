package container

func (im *Image) labelBitcode() {}

// BitcodeFacts returns what the bitcode says for a summary, by the fact's name.
func (c *Container) BitcodeFacts() map[string]string { return nil }
