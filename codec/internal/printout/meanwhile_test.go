package printout

import "testing"

func TestAPanicMeanwhileReachesWhoeverWaits(t *testing.T) {
	started := make(chan struct{})
	wait := meanwhile(func() int {
		close(started)
		panic("a bug")
	})
	<-started
	defer func() {
		if cause := recover(); cause != "a bug" {
			t.Errorf("recovered %v", cause)
		}
	}()
	wait()
}
