package sdkv1

import (
	"errors"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"
)

// Split returns diagnostics as the warnings and errors of version 1 of the SDK.
func Split(all diag.Diagnostics) (warnings []string, errs []error) {
	for _, one := range all {
		text := one.Summary
		if one.Detail != "" {
			text += ": " + one.Detail
		}
		if one.Severity == diag.Error {
			errs = append(errs, errors.New(text))
		} else {
			warnings = append(warnings, text)
		}
	}
	return warnings, errs
}

// Err returns the errors among diagnostics as one error, or nil if there is none.
func Err(all diag.Diagnostics) error {
	_, errs := Split(all)
	if len(errs) == 0 {
		return nil
	}
	texts := make([]string, len(errs))
	for i, err := range errs {
		texts[i] = err.Error()
	}
	return errors.New(strings.Join(texts, "\n"))
}

// State is Err for a call that also returns a state.
func State(state *terraform.InstanceState, all diag.Diagnostics) (*terraform.InstanceState, error) {
	return state, Err(all)
}
