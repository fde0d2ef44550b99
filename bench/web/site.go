package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"image/png"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/ccx-go/engine/bench/internal/harness"
	"github.com/ccx-go/engine/bench/web/internal/flock"
)

const (
	pixiVersion  = "8.23.0"
	programs     = "github.com/ccx-go/engine/bench/web/internal/"
	mostPictures = 8
)

//go:embed page
var pageFiles embed.FS

// writeSite fills dir with all that the pages load.
func writeSite(ctx context.Context, dir string) error {
	page, err := fs.Sub(pageFiles, "page")
	if err != nil {
		return err
	}
	for _, write := range []func() error{
		func() error { return os.CopyFS(dir, page) },
		func() error { return fetchPixi(ctx, dir) },
		func() error { return buildPrograms(ctx, dir) },
		func() error { return writeFlock(dir) },
	} {
		err := write()
		if err != nil {
			return err
		}
	}
	return nil
}

func output(cmd *exec.Cmd) (string, error) {
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", strings.Join(cmd.Args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

func fetchPixi(ctx context.Context, dir string) error {
	name, err := output(exec.CommandContext(ctx, "npm", "pack", "pixi.js@"+pixiVersion, "--prefer-offline", "--loglevel=error", "--pack-destination", dir))
	if err != nil {
		return err
	}
	bundle, err := readFromTarball(filepath.Join(dir, name), "package/dist/pixi.min.mjs")
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return os.WriteFile(filepath.Join(dir, "pixi.min.mjs"), bundle, 0o666)
}

func readFromTarball(path, name string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	plain, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	for archive := tar.NewReader(plain); ; {
		header, err := archive.Next()
		if err != nil {
			return nil, fmt.Errorf("looking for %s: %w", name, err)
		}
		if header.Name == name {
			return io.ReadAll(archive)
		}
	}
}

// buildPrograms builds as "ccx build web" does, but keeps the names that a profile needs.
func buildPrograms(ctx context.Context, dir string) error {
	for _, name := range []string{subject.program, bare.program} {
		cmd := exec.CommandContext(ctx, "go", "build", "-trimpath", "-tags", "release", "-o", filepath.Join(dir, name+".wasm"), programs+name)
		cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm")
		_, err := output(cmd)
		if err != nil {
			return err
		}
	}
	root, err := output(exec.CommandContext(ctx, "go", "env", "GOROOT"))
	if err != nil {
		return err
	}
	support, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "wasm_exec.js"), support, 0o666)
}

// writeFlock gives PixiJS the movers and pictures that the Go programs make for themselves.
func writeFlock(dir string) error {
	for i := range mostPictures {
		var picture bytes.Buffer
		err := png.Encode(&picture, flock.Picture(i))
		if err != nil {
			return err
		}
		err = os.WriteFile(filepath.Join(dir, fmt.Sprintf("picture%d.png", i)), picture.Bytes(), 0o666)
		if err != nil {
			return err
		}
	}
	scene, err := json.Marshal(struct {
		Width, Height int
		Movers        []harness.Mover
	}{flock.Width, flock.Height, flock.Scatter()})
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "flock.json"), scene, 0o666)
}
