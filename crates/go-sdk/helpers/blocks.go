package sdkv1

import (
	"context"
	"fmt"
	"log"
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// MapsBecameBlocks adds the state upgrader for attributes that were maps of strings up to a
// schema version, and are lists of one block after it.
func MapsBecameBlocks(version int, names []string, resource *schema.Resource) *schema.Resource {
	old := make(map[string]*schema.Schema, len(resource.Schema))
	for name, attribute := range resource.Schema {
		old[name] = attribute
	}
	for _, name := range names {
		old[name] = &schema.Schema{Type: schema.TypeMap, Optional: true}
	}
	resource.StateUpgraders = append(resource.StateUpgraders, schema.StateUpgrader{
		Version: version,
		Type:    (&schema.Resource{Schema: old, Timeouts: resource.Timeouts}).CoreConfigSchema().ImpliedType(),
		Upgrade: func(_ context.Context, state map[string]interface{}, _ interface{}) (map[string]interface{}, error) {
			for _, name := range names {
				values, _ := state[name].(map[string]interface{})
				blocks, err := toBlocks(name, values, resource.Schema[name].Elem.(*schema.Resource))
				if err != nil {
					return nil, err
				}
				state[name] = blocks
			}
			return state, nil
		},
	})
	return resource
}

func toBlocks(name string, values map[string]interface{}, element *schema.Resource) ([]interface{}, error) {
	if len(values) == 0 {
		return []interface{}{}, nil
	}
	block := make(map[string]interface{}, len(values))
	for key, value := range values {
		field, isKnown := element.Schema[key]
		if !isKnown {
			log.Printf("[WARN] The block %s has no %q, so that key leaves the state", name, key)
			continue
		}
		text, _ := value.(string)
		if value == nil || (text == "" && field.Type != schema.TypeString) {
			continue
		}
		typed, err := parse(text, field.Type)
		if err != nil {
			// The error of strconv would quote the value, which may be a secret.
			return nil, fmt.Errorf("%s.%s in the state is no %s", name, key, field.Type)
		}
		block[key] = typed
	}
	return []interface{}{block}, nil
}

func parse(text string, kind schema.ValueType) (interface{}, error) {
	switch kind {
	case schema.TypeString:
		return text, nil
	case schema.TypeBool:
		return strconv.ParseBool(text)
	case schema.TypeInt:
		return strconv.Atoi(text)
	case schema.TypeFloat:
		return strconv.ParseFloat(text, 64)
	}
	return nil, strconv.ErrSyntax
}
