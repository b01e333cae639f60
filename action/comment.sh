#!/usr/bin/env bash
# Puts $REPORT in the pull request's comment for $KEY, which is made on the first run.
set -euo pipefail

issues="${GITHUB_API_URL:?}/repos/${GITHUB_REPOSITORY:?}/issues"
comments="$issues/${PULL_REQUEST:?}/comments"
mark="<!-- underpin report: ${KEY:?} -->"

call() {
  curl --silent --show-error --fail --header @- "$@" <<<"Authorization: Bearer ${TOKEN:?}"
}

# The tokens of a workflow and of an app have no user, and their comments are a bot's.
me=$(call "$GITHUB_API_URL/user" 2>/dev/null | jq -r .login) || me=

id=
for ((page = 1; ; page++)); do
  listed=$(call "$comments?per_page=100&page=$page")
  # Anybody can paste the mark into a comment of their own.
  id=$(jq -r --arg mark "$mark" --arg me "$me" '
    map(select((.body | startswith($mark))
      and (if $me == "" then .user.type == "Bot" else .user.login == $me end)))
    | .[0].id // ""' <<<"$listed")
  [[ -z $id && $(jq length <<<"$listed") == 100 ]] || break
done

# GitHub takes 65,536 characters. A cut at the end of a line opens no markup.
jq --null-input --arg mark "$mark" --rawfile report "${REPORT:?}" '{
  body: ($mark + "\n" + if ($report | length) <= 60000 then $report else
    "> This report is cut short. The summary of the job has more.\n\n"
    + ($report[:60000] | split("\n") | .[:-1] | join("\n"))
  end)
}' >"$REPORT.json"

if [[ -n $id ]]; then
  call --request PATCH --json "@$REPORT.json" "$issues/comments/$id" >/dev/null
else
  call --json "@$REPORT.json" "$comments" >/dev/null
fi
