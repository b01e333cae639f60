package sdkv1

import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

// Factories gives a test's ProviderFactories the providers that are in a map now.
func Factories(providers map[string]*schema.Provider) map[string]func() (*schema.Provider, error) {
	factories := make(map[string]func() (*schema.Provider, error), len(providers))
	for name, provider := range providers {
		provider := provider
		factories[name] = func() (*schema.Provider, error) { return provider, nil }
	}
	return factories
}
