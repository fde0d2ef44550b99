package scene

// SetComponent keeps a value with a node, in place of any other of its type: the way to give data or behaviour to a node
// of any kind. Give each use a type of its own. It outlasts cleanup. Nil removes it.
func SetComponent[T any](node Noder, value *T) {
	e := node.AsNode().more()
	for i, held := range e.components {
		if _, ok := held.(*T); ok {
			e.components[i] = value
			return
		}
	}
	e.components = append(e.components, value)
}

// Component returns the value of type T that [SetComponent] gave a node, or nil.
func Component[T any](node Noder) *T {
	if e := node.AsNode().extra; e != nil {
		for _, held := range e.components {
			if value, ok := held.(*T); ok {
				return value
			}
		}
	}
	return nil
}
