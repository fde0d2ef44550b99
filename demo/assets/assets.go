// Package assets holds the art, levels and sound of Foxfire, the demo game.
// The program in ../assetgen writes every other file here: edit that, not them.
package assets

import "embed"

//go:generate go run ../assetgen

// FS holds the assets, all at its root.
//
//go:embed *.atlas *.ccbi *.json *.plist *.png *.fnt *.tmx *.tsx *.wav
var FS embed.FS

// PixelsPerUnit is how many pixels of the pictures, maps and font make one design unit.
const PixelsPerUnit = 2
