package store

import (
	"encoding/json"
	"fmt"
	"maps"

	"github.com/ccx-go/engine/internal/savefile"
)

// ImportUserDefault adds the values in the content of a Cocos2d-x UserDefault.xml, or of the Cocos2dxPrefsFile.xml
// that stands for it on Android. Keys that already have a value keep it. [Get] reads each value as
// the type that it was set with: a number, bool, string or, for Cocos's Data, []byte.
func (s *Service) ImportUserDefault(content []byte) error {
	values, err := savefile.ParseUserDefault(content)
	if err == nil {
		maps.DeleteFunc(values, func(key string, _ json.RawMessage) bool { return s.Has(key) })
		err = s.running().put(values)
	}
	if err != nil {
		return fmt.Errorf("UserDefault.xml: %w", err)
	}
	return nil
}
