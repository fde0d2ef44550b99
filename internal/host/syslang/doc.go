// Package syslang asks the operating system or the browser for the player's language.
package syslang
