package container

func (im *Image) labelReadOnly() {}

func (c *Container) reflectedBindings() (bindings []Binding, known bool) { return nil, false }

// FxcFacts returns what fxc's parts say for a summary, by the fact's name.
func (c *Container) FxcFacts() map[string]string { return nil }
