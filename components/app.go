// Package components is the playground's user interface: its state, the events
// that change it, and one file for each component that shows it.
//
// It knows nothing of the browser. The page's shell sends an [Event], and gets
// a [Reply] with the HTML that changed and the effects to carry out. An element
// with a data-action attribute sends that action when it is used, so a new
// control needs only its HTML and an entry in its feature's actions.
package components

// An App is one open page. The zero value awaits the "start" or "resume" event.
type App struct {
	state   state
	regions regionCache
	blocks  blockCache
	hints   hintCache
	view    viewCache
}

// Handle applies an event and returns what the page must do to show the result.
func (a *App) Handle(e Event) Reply {
	effects := a.state.update(e)
	effects = append(effects, a.hints.changed(e, a.state.doc)...)
	effects = append(effects, a.view.changed(&a.state)...)
	return Reply{
		Regions: a.regions.changed(view(&a.state)),
		// The hex view takes its new size before any effect scrolls it.
		Effects: append(a.blocks.changed(a.state.build, a.state.window), effects...),
	}
}
