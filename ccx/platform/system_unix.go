//go:build !js && !windows && !darwin

package platform

import (
	"html"
	"strings"
)

func systemOpenURL(url string) error { return startFirst([]string{"xdg-open", url}) }

func systemShowMessage(title, text string) error {
	return startFirst(
		[]string{"zenity", "--info", "--no-markup", "--title=" + title, "--text=" + text},
		// kdialog shows as HTML whatever looks like it, and reads backslashes.
		[]string{"kdialog", "--title=" + title,
			"--msgbox=<qt>" + strings.NewReplacer("\n", "<br>", `\`, "&#92;").Replace(html.EscapeString(text)) + "</qt>"},
		// The space keeps a text that starts with a dash from being an option.
		[]string{"xmessage", "-center", "-title", title, " " + text},
	)
}
