package platform

import (
	"errors"

	"golang.org/x/sys/windows"
)

func systemOpenURL(url string) error {
	wide, err := windows.UTF16PtrFromString(url)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, wide, nil, nil, windows.SW_SHOWNORMAL)
}

func systemShowMessage(title, text string) error {
	wideTitle, titleErr := windows.UTF16PtrFromString(title)
	wideText, textErr := windows.UTF16PtrFromString(text)
	if err := errors.Join(titleErr, textErr); err != nil {
		return err
	}
	go func() {
		_, _ = windows.MessageBox(0, wideText, wideTitle, windows.MB_OK|windows.MB_TOPMOST|windows.MB_SETFOREGROUND)
	}()
	return nil
}
