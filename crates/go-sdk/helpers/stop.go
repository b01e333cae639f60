package sdkv1

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// StopContext returns a context that outlives the request to configure the provider, and ends
// when Terraform stops it. A test that configures the provider itself gets one that never ends.
func StopContext(configuring context.Context) context.Context {
	if stop, ok := schema.StopContext(configuring); ok {
		return stop
	}
	return context.Background()
}
