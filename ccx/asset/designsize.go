package asset

import "github.com/ccx-go/engine/ccx/geom"

// DesignSize returns the size that a loaded scene is laid out for until it has a parent.
func (l *Library) DesignSize() geom.Size { return l.design }

// SetDesignSize sets the size that a loaded scene is laid out for. A Director keeps it at its own design size.
func (l *Library) SetDesignSize(size geom.Size) { l.design = size }
