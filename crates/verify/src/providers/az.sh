#!/bin/sh
# Stands in for the Azure CLI, from which azurerm takes a token and reads its claims. This one is
# unsigned, and opens nothing.
id=00000000-0000-0000-0000-000000000000
account='{"id": "'$id'", "tenantId": "'$id'", "isDefault": true, "user": {"name": "offline", "type": "user"}}'
case "$1 $2" in
  version*) echo '{"azure-cli": "2.60.0", "azure-cli-core": "2.60.0"}' ;;
  "account show") echo "$account" ;;
  "ad signed-in-user") echo '{"id": "'$id'", "objectId": "'$id'"}' ;;
  "account list") echo "[$account]" ;;
  "account get-access-token")
    claims=$(printf '{"oid":"%s","tid":"%s","appid":"%s"}' $id $id $id | base64 | tr -d '=\n' | tr '+/' '-_')
    echo '{"accessToken": "e30.'"$claims"'.", "expiresOn": "2999-01-01 00:00:00.000000", "tenant": "'$id'", "tokenType": "Bearer"}'
    ;;
  *) exit 1 ;;
esac
