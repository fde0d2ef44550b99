package platform

func systemOpenURL(url string) error { return startFirst([]string{"/usr/bin/open", url}) }

// The texts are arguments of the script, never part of it.
func systemShowMessage(title, text string) error {
	return startFirst([]string{"/usr/bin/osascript",
		"-e", "on run argv", "-e", "display alert (item 1 of argv) message (item 2 of argv)", "-e", "end run",
		"--", title, text})
}
