package sdkv1

import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/retry"

// RetryableError takes a nil error for success, as version 1 of the SDK did.
func RetryableError(err error) *retry.RetryError {
	if err != nil {
		return retry.RetryableError(err)
	}
	return nil
}

// NonRetryableError takes a nil error for success, as version 1 of the SDK did.
func NonRetryableError(err error) *retry.RetryError {
	if err != nil {
		return retry.NonRetryableError(err)
	}
	return nil
}
