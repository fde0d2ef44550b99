package render

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

const pixelUnits = "//kage:unit pixels"

// declaresPixels reports whether source leaves Kage's default, which is texel units.
func declaresPixels(source []byte) bool {
	for line := range strings.Lines(string(source)) {
		if strings.Join(strings.Fields(line), " ") == pixelUnits {
			return true
		}
	}
	return false
}

// checkTexelShader refuses what cannot work in texel units: further images, which would all have to be as large as
// whatever is drawn, and the frame, which is given in pixels.
func checkTexelShader(file *ast.File, lines *token.FileSet) error {
	refuse := func(at ast.Node, what string) error {
		return fmt.Errorf("%v: %s needs pixel units; add the line %q, and give positions in pixels", lines.Position(at.Pos()), what, pixelUnits)
	}
	further := []string{"imageSrc1", "imageSrc2", "imageSrc3"}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.Ident:
			if slices.ContainsFunc(further, func(image string) bool { return strings.HasPrefix(node.Name, image) }) {
				return refuse(node, node.Name)
			}
		case *ast.FuncDecl:
			if node.Name.Name == "Fragment" && node.Type.Params.NumFields() > 3 {
				return refuse(node, "a fourth argument of Fragment")
			}
		}
	}
	return nil
}
