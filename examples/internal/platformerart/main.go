// Platformerart draws the pictures, font and level of examples/platformer, and writes them to the folder that it is given.
// Run it with
//
//	go generate ./examples/platformer
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

// bundle holds the generated files by name.
type bundle struct {
	texts    map[string][]byte
	pictures map[string]*image.NRGBA
}

func generate() bundle {
	b := bundle{map[string][]byte{}, map[string]*image.NRGBA{}}
	b.addFont()
	b.addHero()
	b.addBackdrop()
	b.addLevel()
	return b
}

func (b bundle) write(dir string) error {
	for name, picture := range b.pictures {
		var data bytes.Buffer
		if err := png.Encode(&data, picture); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), data.Bytes(), 0o644); err != nil {
			return err
		}
	}
	for name, data := range b.texts {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: platformerart folder")
	}
	if err := generate().write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
