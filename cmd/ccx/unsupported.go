package main

import (
	"bytes"
	"regexp"

	"github.com/ccx-go/engine/internal/assetfs"
)

// An unsupported is a kind of file that Cocos projects hold and ccx does not read.
type unsupported struct {
	what, instead string
	pattern       string // matches the start of such a file
}

func unsupportedKinds() []unsupported {
	const (
		model   = "a 3D model"
		asSheet = "render it to a sprite sheet"
	)
	return []unsupported{
		{"a CocosBuilder document", "publish it, and use the .ccbi", `<key>nodeGraph</key>|(?s)^bplist.*nodeGraph`},
		{"a Spriter animation", "export it as frames in a sprite sheet", `(?s)^(<\?xml[^>]*>)?\s*<spriter_data\b`},
		{model, asSheet, `^(C3B\x00|glTF|Kaydara FBX|; FBX )`},
		{model, asSheet, `(?s)^\{.*("meshes"\s*:|"mesh"\s*:.*"vertices").*("attributes"|"primitives")`},
		{model, asSheet, `(?m)^(mtllib \S|newmtl \S|(v( +-?[\d.e-]+){3}\s+){3})`},
		{"a GLSL shader", "rewrite it in Kage", `(?s)void\s+main\s*\(\s*(void)?\s*\).*\bgl_(FragColor|FragData|FragCoord|Position)\b|^#version \d{3}`},
	}
}

func findUnsupported(data []byte) *unsupported {
	text := bytes.TrimLeft(assetfs.Text(head(data)), " \t\r\n")
	for _, u := range unsupportedKinds() {
		if regexp.MustCompile(u.pattern).Match(text) {
			return &u
		}
	}
	return nil
}
