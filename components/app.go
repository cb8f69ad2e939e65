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
	uses    usesCache
	view    viewCache
}

// Handle applies an event and returns what the page must do to show the result.
func (a *App) Handle(e Event) Reply {
	s := &a.state
	var effects []Effect
	if e.Action != actionText {
		effects = s.finish()
	}
	mayShow := effects != nil || !onlyAsks(e.Action)
	effects = append(effects, s.update(e)...)

	// The hex view takes its new size before any effect scrolls it.
	reply := Reply{Effects: append(a.blocks.changed(s.build, s.window), effects...), Unfinished: s.unfinished}
	if s.unfinished {
		return reply
	}
	reply.Effects = append(reply.Effects, a.hints.changed(e, s.doc)...)
	reply.Effects = append(reply.Effects, a.uses.changed(s, a.hints.window)...)
	reply.Effects = append(reply.Effects, a.view.changed(s)...)
	if mayShow {
		reply.Regions = a.regions.changed(view(s))
	}
	return reply
}

// onlyAsks reports whether an action leaves every region as it is.
func onlyAsks(action string) bool {
	return action == actionScroll || action == actionHints || action == actionHover || action == actionComplete
}
