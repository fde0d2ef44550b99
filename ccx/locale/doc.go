// Package locale shows a game in the player's language.
//
// Put a JSON file of messages for each language in the folder locale of the game's assets, such as locale/en.json:
//
//	{
//		"play": "Play",
//		"coins": {"one": "{{.Count}} coin", "other": "{{.Count}} coins"}
//	}
//
// List a [Service] in App.Services, and use [Text] wherever a label or a widget takes a string:
//
//	play := ui.NewButton(locale.Text("play"), start)
//	purse.SetText(locale.Text("coins", locale.Count(3)))
//
// They show the system's language, and follow [Service.SetLanguage] at once. No other string is ever translated.
// The files and their plural forms are those of github.com/nicksnyder/go-i18n.
package locale
