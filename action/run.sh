#!/usr/bin/env bash
# Runs `underpin $ARGS`, and names its reports and its exit code in the step's outputs.
set -euo pipefail

read -rd '' -a arguments <<<"${ARGS:?}" || true
reports=$(mktemp -d "${RUNNER_TEMP:?}/underpin-report.XXXXXX")

if [[ ${SARIF:?} == true ]]; then
  # Code scanning points into the commit, so its places come from the code before any edit.
  unedited=("${arguments[@]}")
  if [[ ${arguments[0]} == upgrade && " ${arguments[*]} " != *" --dry-run "* ]]; then
    unedited+=(--dry-run)
  fi
  underpin "${unedited[@]}" --format sarif >"$reports/report.sarif" 2>/dev/null || true
  if [[ -s $reports/report.sarif ]]; then
    echo "sarif=$reports/report.sarif" >>"${GITHUB_OUTPUT:?}"
  fi
fi

code=0
underpin "${arguments[@]}" --format markdown >"$reports/report.md" || code=$?
if [[ ! -s $reports/report.md ]]; then
  printf '## underpin\n\nThe command could not run. The log of the job says why.\n' >"$reports/report.md"
  code=2
fi
# GitHub drops a summary of more than 1 MiB.
head -c 1000000 "$reports/report.md" >>"${GITHUB_STEP_SUMMARY:?}"
printf 'report=%s\nexit-code=%s\n' "$reports/report.md" "$code" >>"$GITHUB_OUTPUT"
