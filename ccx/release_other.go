//go:build !release

package ccx

const isRelease = false
