// Assetgen draws, composes and lays out the assets of Foxfire, the demo game,
// and writes them to the current directory. Run it with
//
//	go generate ./demo/assets
//
// Pictures are described in design units (the game is 640x360) and drawn at two pixels a unit.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
)

// bundle holds the generated files by name. Pictures stay unencoded until they are written.
type bundle struct {
	files    map[string][]byte
	pictures map[string]*image.NRGBA
}

func generate() bundle {
	b := bundle{map[string][]byte{}, map[string]*image.NRGBA{}}
	b.addSheet()
	b.addRig()
	b.addFont()
	b.addLogo()
	b.addIcon()
	b.addParticles()
	b.addMusic()
	b.addEffects()
	b.addDigits()
	b.addGalleryMaps()
	b.addCamp()
	for _, m := range moods {
		b.addLevel(m)
	}
	return b
}

func (b bundle) write() error {
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	for name, picture := range b.pictures {
		var data bytes.Buffer
		if err := encoder.Encode(&data, picture); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		b.files[name] = data.Bytes()
	}
	for name, data := range b.files {
		if err := os.WriteFile(name, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func main() {
	if err := generate().write(); err != nil {
		log.Fatal(err)
	}
}
