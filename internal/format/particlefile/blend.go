package particlefile

// Fades reports whether a particle's alpha has any effect in Cocos under two of OpenGL's blend factors.
func Fades(source, destination int) bool {
	const srcAlpha, oneMinusSrcAlpha, srcAlphaSaturate = 770, 771, 776
	usesAlpha := func(f int) bool { return f == srcAlpha || f == oneMinusSrcAlpha || f == srcAlphaSaturate }
	return usesAlpha(source) || usesAlpha(destination)
}
