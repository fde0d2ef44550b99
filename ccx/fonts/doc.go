// Package fonts gives a game's text the fonts of the player's system.
//
// List a [Service] in App.Services. Labels and widgets then take any letter that their font lacks from the system, and
// render.SystemFont and the asset library's FindFont give fonts such as "Arial" by name. On the web the browser draws them.
//
// The search starts with the first such need and runs in the background. Until it ends, a named font is the built-in one
// and a missing letter is blank; then the text changes by itself.
//
// Under ccxtest the service sees only the fonts in [Service.Files]. A recording holds the measures that the game was given,
// so it plays alike on a machine with other fonts, or none.
package fonts
