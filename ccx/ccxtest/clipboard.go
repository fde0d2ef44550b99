package ccxtest

// clipboard is the game's own, so that a test leaves the machine's alone.
type clipboard struct{ text string }

func (c *clipboard) Write(text string) { c.text = text }

func (c *clipboard) Read(done func(string)) { done(c.text) }

// Clipboard returns what the game copied last, or the test set. Each game has a clipboard of its own.
func (g *Game) Clipboard() string { return g.clipboard.text }

// SetClipboard sets the text for the game to paste.
func (g *Game) SetClipboard(text string) { g.clipboard.text = text }
