// Package store saves a game's settings and progress, as Cocos's UserDefault does.
//
// List a [Service] in App.Services, and find it from a running node:
//
//	saves := store.From(n)
//	best := store.Get(saves, "best score", 0)
//	err := store.Set(saves, "best score", max(best, score))
//
// A key is any string, and a value is anything that encoding/json can write, your own structs included.
// Values live in memory. The Service writes them to the platform's place for saves soon after they change,
// off the game's goroutine, and at once when the game goes to the background or ends.
// It writes only what this copy of the game changed, so two copies keep each other's values.
// A crash at any moment leaves the old save or the new one, whole.
package store
