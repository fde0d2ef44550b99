package ccx

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// ErrNotRecorded is the error in a replay, which sends nothing, when its recording holds no result.
var ErrNotRecorded = errors.New("the recording holds no reply, and a replay sends nothing")

// Outside is how a service brings in what the game cannot work out by itself, so that a recording holds it and a replay
// does without the world. Use it on the game's goroutine.
//
// A question or a series has a name, which is stored in recordings. Start it with the name of your service.
type Outside struct{ d *Director }

// Outside returns the Director's way to the world.
func (d *Director) Outside() Outside { return Outside{d} }

// Isolated reports whether nothing may be sent, written or opened: during a replay, and as the game closes after one.
func (o Outside) Isolated() bool { return o.d.isolated }

// Ask returns what live answers to a question that differs between machines, such as the language. A replay gets the
// answer that was last recorded by the end of the same tick, and calls live only if there is none.
func (o Outside) Ask(question string, live func() string) string {
	if o.d.recording == nil {
		return live()
	}
	return o.d.recording.ask(question, live)
}

// RecordResult adds a result to a series. Call it in the tick in which the game is to hear of the result, and before
// it does, since the game may panic. Unless the Director is recording, it does nothing.
func (o Outside) RecordResult(series string, result []byte) {
	if r, ok := o.d.recording.(*recorder); ok {
		r.addResult(series, result)
	}
}

// NoteSecret says that the game is about to get something that the recording leaves out, such as a token.
func (o Outside) NoteSecret() {
	if r, ok := o.d.recording.(*recorder); ok {
		r.hasSecret = true
	}
}

// HasSecret reports whether a run that is being recorded has had a secret or a password. From then on, what the game asks
// of a service may come from the secret, so it must not be recorded.
func (o Outside) HasSecret() bool {
	r, ok := o.d.recording.(*recorder)
	return ok && (r.hasSecret || r.redactor.sawPassword)
}

// NextResult takes the oldest result of a series that had been recorded by the end of the tick that is being replayed.
// If there is none yet, due is false. Once the replay is over, or if its format holds no results, the error is [ErrNotRecorded].
func (o Outside) NextResult(series string) (result []byte, due bool, err error) {
	p, replaying := o.d.recording.(*player)
	if !replaying || !p.file.HasResults() {
		return nil, false, ErrNotRecorded
	}
	result, due = p.nextResult(series)
	return result, due, nil
}

// AllResults returns a whole series of the recording that is being replayed, later ticks included, or else nil.
// It is for state that a service needs as it starts, but records only as the game reads it.
func (o Outside) AllResults(series string) [][]byte {
	if p, replaying := o.d.recording.(*player); replaying {
		return p.allResults(series)
	}
	return nil
}

// BeginWork says that a goroutine works for the game until end is called, from any goroutine. For up to three seconds,
// a test that waits for something then lets game time pass no faster than real time. [Director.Go] does this itself.
func (o Outside) BeginWork() (end func()) { return o.d.works.begin(false).end }

// AwaitWork is for a test to call between ticks. It returns when preloads have ended or need a tick,
// and all other work has ended or has had that much time.
func (o Outside) AwaitWork(tick time.Duration) { o.d.works.await(tick) }

// GoRecorded is [Director.Go] for work that reaches the world. A recording holds its result. A replay does not run
// work, and gives done the recorded result in the recorded tick, or [ErrNotRecorded] if the recording ends first.
//
// The value always passes through encoding/json, so that done gets the same with and without a replay.
// Of an error, a replay has only the text. Once the Director has ended, done is not called.
func GoRecorded[T any](d *Director, work func(ctx context.Context) (T, error), done func(T, error)) {
	job, outside := d.inbox.newJob(recordedJob), d.Outside()
	series := fmt.Sprint("job ", job.origin.number)
	if outside.Isolated() {
		d.goJob(job, func(context.Context) func() {
			return func() { done(replayedOutcome[T](outside, series)) }
		})
		return
	}
	d.goJob(job, func(ctx context.Context) func() {
		data, err := encodeOutcome(work(ctx))
		return func() {
			outside.RecordResult(series, data)
			value, decodingErr := decodeOutcome[T](data)
			done(value, cmp.Or(err, decodingErr))
		}
	})
}

// outcome is the result of GoRecorded. The names are stored, and never change.
type outcome struct {
	Value  json.RawMessage `json:",omitempty"`
	Failed bool            `json:",omitempty"`
	Error  []byte          `json:",omitempty"` // a string would lose what is not UTF-8
}

// encodeOutcome returns the work's error, or else that of encoding its value.
func encodeOutcome[T any](value T, workErr error) (data []byte, err error) {
	var o outcome
	o.Value, err = json.Marshal(&value)
	if err != nil {
		err = fmt.Errorf("ccx: the result of GoRecorded cannot be recorded: %w", err)
	}
	err = cmp.Or(workErr, err)
	if err != nil {
		o.Failed, o.Error = true, []byte(err.Error())
	}
	data, _ = json.Marshal(o) // nothing in it can fail
	return data, err
}

func decodeOutcome[T any](data []byte) (value T, err error) {
	var o outcome
	err = json.Unmarshal(data, &o)
	if err == nil && o.Value != nil {
		err = json.Unmarshal(o.Value, &value)
	}
	switch {
	case o.Failed:
		return value, errors.New(string(o.Error))
	case err != nil:
		return value, fmt.Errorf("ccx: the result of GoRecorded cannot be read back: %w", err)
	}
	return value, nil
}

func replayedOutcome[T any](outside Outside, series string) (value T, err error) {
	data, due, _ := outside.NextResult(series)
	if !due {
		return value, ErrNotRecorded
	}
	return decodeOutcome[T](data)
}
