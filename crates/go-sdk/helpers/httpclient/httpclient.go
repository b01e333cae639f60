// Package httpclient gives the User-Agent header of version 1 of the SDK.
package httpclient

import (
	"os"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/meta"
)

// TerraformUserAgent names Terraform and the SDK, then what TF_APPEND_USER_AGENT holds.
func TerraformUserAgent(terraformVersion string) string {
	return strings.TrimSpace(strings.Join([]string{
		"HashiCorp Terraform/" + terraformVersion,
		"(+https://www.terraform.io)",
		"Terraform Plugin SDK/" + meta.SDKVersionString(),
		strings.TrimSpace(os.Getenv("TF_APPEND_USER_AGENT")),
	}, " "))
}
