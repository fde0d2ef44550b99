package render

// BlendOfGL returns the blend for two of OpenGL's constants, as editors save them: 770 is GL_SRC_ALPHA.
// A number that is none of them counts as GL_ZERO.
func BlendOfGL(source, destination int) Blend {
	src, dst := factorOfGL(source), factorOfGL(destination)
	if src == FactorSrcAlpha && dst == FactorOneMinusSrcAlpha {
		return BlendNormal // taken literally, it gives premultiplied textures a dark fringe
	}
	return BlendFunc(src, dst)
}

func factorOfGL(constant int) BlendFactor {
	switch constant {
	case 1:
		return FactorOne
	case 768:
		return FactorSrcColor
	case 769:
		return FactorOneMinusSrcColor
	case 770, 776: // the second is GL_SRC_ALPHA_SATURATE, which not every device has
		return FactorSrcAlpha
	case 771:
		return FactorOneMinusSrcAlpha
	case 772:
		return FactorDstAlpha
	case 773:
		return FactorOneMinusDstAlpha
	case 774:
		return FactorDstColor
	case 775:
		return FactorOneMinusDstColor
	}
	return FactorZero
}
