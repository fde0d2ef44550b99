package platform

import (
	"log"
	"path/filepath"

	"github.com/ccx-go/engine/ccx"
	"github.com/ccx-go/engine/ccx/event"
	"github.com/ccx-go/engine/internal/host/callqueue"
	"github.com/ccx-go/engine/internal/host/system"
)

// Call sends the game a named call, as a [Call]. A suspended game hears it too, so that it can save a purchase
// before the system ends the process. One that the game is not there to hear is kept on disk for its next start.
func (b *Bridge) Call(name, arg string) {
	if name == pastedCall {
		b.clipboard.hearPasted(arg)
		return
	}
	launched := false
	b.with(func(l *system.Phone, _ *ccx.Director) { launched = l.Launched() })
	call := b.calls.Add(callqueue.Call{Name: name, Arg: arg, Early: !launched})
	game := b.game.Load() // after Add, so that either this or Start sends the call
	// A game in front hears it within a frame, which is not worth a write.
	if game == nil || game.loop.Ended() || !b.inFront.Load() {
		b.writeCalls()
	}
	if game != nil {
		b.sendCall(game, call)
	}
}

func (b *Bridge) openCalls(dir string) {
	if dir != "" {
		logCallsError(b.calls.Open(filepath.Join(dir, "unheard-calls")))
	}
}

func (b *Bridge) writeCalls() { logCallsError(b.calls.Write()) }

func logCallsError(err error) {
	if err != nil {
		log.Print("ccx: named calls: ", err)
	}
}

func (b *Bridge) sendCall(game *startedGame, call *callqueue.Call) {
	game.loop.Soon(func() { b.deliverCall(game, call) })
}

func (b *Bridge) deliverCall(game *startedGame, call *callqueue.Call) {
	if !game.loop.CanHear() || !b.calls.Has(call) {
		return
	}
	// The scene that waits for an early call may take a while to come.
	if call.Early && !game.observesCalls() {
		game.loop.When(game.observesCalls, func() { b.deliverCall(game, call) })
		return
	}
	defer b.forgetCall(game.director, call) // also after a panic, or the call would stop the game at every start
	game.director.Notify(ccx.ShellCall{Name: call.Name, Arg: call.Arg})
}

func (g *startedGame) observesCalls() bool { return event.IsObserved[Call](g.director.Events()) }

// forgetCall sees to it that the disk always holds either a written call or what came of it.
func (b *Bridge) forgetCall(d *ccx.Director, call *callqueue.Call) {
	if b.calls.IsWritten(call) && d.WriteSaves() != nil {
		b.calls.Postpone(call)
		return
	}
	logCallsError(b.calls.Remove(call))
}
