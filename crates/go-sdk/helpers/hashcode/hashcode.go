// Package hashcode gives the hashes of version 1 of the SDK. They are in users' state, so they
// must never change.
package hashcode

import (
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// String returns a checksum that is not negative.
func String(text string) int {
	return schema.HashString(text)
}

// Strings returns the checksum of the texts, each followed by a hyphen, in decimal.
func Strings(texts []string) string {
	var joined []byte
	for _, text := range texts {
		joined = append(append(joined, text...), '-')
	}
	return strconv.Itoa(String(string(joined)))
}
