//go:build release

package ccx

// isRelease is true of what "ccx build" makes.
const isRelease = true
