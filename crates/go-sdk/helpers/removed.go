package sdkv1

import (
	"fmt"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// Removed refuses any value for an attribute, as the field Removed did in version 1 of the SDK.
func Removed(message string) schema.SchemaValidateFunc {
	if message == "" {
		return nil
	}
	return func(_ interface{}, key string) ([]string, []error) {
		return nil, []error{fmt.Errorf("%q: [REMOVED] %s", key, message)}
	}
}
