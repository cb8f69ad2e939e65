package schema

// longRun is the most bytes that an abridged text has of a run. It is more than
// a row, so that the run is printed in the form that it would have had.
const longRun = 256

// PrintAbridged prints the lossless text with its long runs of bytes cut short,
// for a trial of all else in it. It returns the whole runs by their paths.
func (t *Tree) PrintAbridged() (text string, runs map[string][]byte) {
	runs = map[string][]byte{}
	for f := range t.Root.All() {
		if run, ok := f.Value.(*byteRun); ok && run.target != nil && len(*run.target) > longRun {
			runs[f.Path()] = *run.target
			f.Value = Bytes(new((*run.target)[:longRun]))
			defer func() { f.Value = run }()
		}
	}
	return t.Print(Lossless, nil), runs
}

// Restore gives a model that was bound from an abridged text its whole runs back.
func (t *Tree) Restore(runs map[string][]byte) {
	for path, whole := range runs {
		if f := t.Find(path); f != nil && f.Node != nil {
			if run, ok := f.Value.(*byteRun); ok {
				*run.target = whole
			}
		}
	}
}
