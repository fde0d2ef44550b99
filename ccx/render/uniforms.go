package render

import (
	"go/ast"
	"go/token"
	"strconv"
	"strings"
)

// uniform is what a shader declares for one name. Ebitengine does not tell, and takes a float given for an int as its bits.
type uniform struct {
	count int // of numbers, or 0 if the length of an array is not plain to see
	whole bool
}

func (u uniform) takes(values []float64) bool { return u.count == 0 || u.count == len(values) }

// declaredUniforms takes a program that has compiled.
func declaredUniforms(file *ast.File) map[string]uniform {
	constants, types := map[string]ast.Expr{}, map[string]ast.Expr{}
	for _, declaration := range file.Decls {
		group, ok := declaration.(*ast.GenDecl)
		if !ok {
			continue
		}
		for _, spec := range group.Specs {
			value, ok := spec.(*ast.ValueSpec)
			for i := 0; ok && i < len(value.Names); i++ {
				if group.Tok == token.VAR {
					types[value.Names[i].Name] = value.Type
				} else if i < len(value.Values) {
					constants[value.Names[i].Name] = value.Values[i]
				}
			}
		}
	}
	declared := map[string]uniform{}
	for name, kind := range types {
		declared[name] = uniformOf(kind, constants)
	}
	return declared
}

func uniformOf(kind ast.Expr, constants map[string]ast.Expr) uniform {
	switch kind := kind.(type) {
	case *ast.ArrayType:
		length, count := kind.Len, 0
		if name, ok := length.(*ast.Ident); ok {
			length = constants[name.Name]
		}
		if number, ok := length.(*ast.BasicLit); ok {
			count, _ = strconv.Atoi(number.Value)
		}
		element := uniformOf(kind.Elt, constants)
		return uniform{element.count * count, element.whole}
	case *ast.Ident:
		base, count := strings.TrimRight(kind.Name, "234"), 1
		if base != kind.Name {
			count, _ = strconv.Atoi(kind.Name[len(base):])
		}
		if base == "mat" {
			count *= count
		}
		return uniform{count, base == "int" || base == "ivec" || base == "bool"}
	}
	return uniform{}
}

// store writes values into the slice that Ebitengine is given for a uniform, and reuses that if it can.
func store[T int32 | float32](uniforms map[string]any, name string, values []float64) {
	stored, _ := uniforms[name].([]T)
	if len(stored) != len(values) {
		stored = make([]T, len(values))
		uniforms[name] = stored
	}
	for i, v := range values {
		stored[i] = T(v)
	}
}
