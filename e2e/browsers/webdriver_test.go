//go:build browsers

package browsers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

// A remote is the address of a WebDriver server, or of a session on it: https://www.w3.org/TR/webdriver2/
type remote string

type object = map[string]any

// elementKey holds the ID in a reference to an element.
const elementKey = "element-6066-11e4-a52e-4f735466cecf"

// WebDriver's codes for keys that have no character.
const (
	backspace = "\uE003"
	enter     = "\uE007"
	control   = "\uE009"
	escape    = "\uE00C"
	end       = "\uE010"
	down      = "\uE015"
)

var client = http.Client{Timeout: 2 * time.Minute}

// call sends a command, and decodes its value into result unless that is nil.
func (r remote) call(method, path string, params object, result any) error {
	var body bytes.Buffer
	if params != nil {
		if err := json.NewEncoder(&body).Encode(params); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, string(r)+path, &body)
	if err != nil {
		return err
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return json.NewDecoder(response.Body).Decode(&struct{ Value any }{result})
	}
	var failure struct {
		Value struct{ Error, Message string }
	}
	_ = json.NewDecoder(response.Body).Decode(&failure) // The status says enough without it.
	return fmt.Errorf("%s: %s: %s: %s", path, response.Status, failure.Value.Error, failure.Value.Message)
}

// keyActions types keys while the held ones are down.
func keyActions(keys string, held ...string) object {
	var steps []object
	add := func(kind, key string) { steps = append(steps, object{"type": kind, "value": key}) }
	for _, key := range held {
		add("keyDown", key)
	}
	for _, key := range keys {
		add("keyDown", string(key))
		add("keyUp", string(key))
	}
	for _, key := range held {
		add("keyUp", key)
	}
	return object{"actions": []object{{"type": "key", "id": "keyboard", "actions": steps}}}
}
