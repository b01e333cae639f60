name: underpin
description: Runs underpin, keeps its report in one pull request comment, and uploads it to code scanning.

inputs:
  args:
    description: The command and its flags, split at white space, with no `--format`.
    default: check
  working-directory:
    description: Where to run. Code scanning needs the top of the repository.
    default: .
  comment:
    description: Whether to keep a comment on the pull request.
    default: "true"
  comment-key:
    description: Tells apart the comments of several runs on one pull request.
    default: underpin
  sarif:
    description: Whether to upload the findings to code scanning.
    default: "true"
  fail:
    description: Whether exit codes 1 and 3 fail the step. Code 2 always does.
    default: "true"
  token:
    description: A token that may write comments and security events.
    default: ${{ github.token }}

outputs:
  exit-code:
    description: underpin's exit code.
    value: ${{ steps.run.outputs.exit-code }}
  report:
    description: The file that holds the report, in Markdown.
    value: ${{ steps.run.outputs.report }}

runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        digest=$(find Cargo.* crates catalog packs -type f | LC_ALL=C sort | git hash-object --stdin-paths | git hash-object --stdin)
        echo "digest=$digest" >>"$GITHUB_OUTPUT"
        echo "$RUNNER_TEMP/underpin/bin" >>"$GITHUB_PATH"
    - id: cache
      uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/underpin
        key: underpin-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.digest }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        rustup toolchain install stable --profile minimal --no-self-update
        cargo +stable install --locked --path "$GITHUB_ACTION_PATH/crates/underpin" --root "$RUNNER_TEMP/underpin"
    - id: run
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ARGS: ${{ inputs.args }}
        SARIF: ${{ inputs.sarif }}
      run: bash "$GITHUB_ACTION_PATH/action/run.sh"
    # A pull request from a fork gets a token that cannot write. Its report is in the job's summary.
    - if: inputs.comment == 'true' && github.event.pull_request.head.repo.full_name == github.repository
      shell: bash
      env:
        REPORT: ${{ steps.run.outputs.report }}
        KEY: ${{ inputs.comment-key }}
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        TOKEN: ${{ inputs.token }}
      run: bash "$GITHUB_ACTION_PATH/action/comment.sh"
    - if: steps.run.outputs.sarif != ''
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.run.outputs.sarif }}
        category: ${{ inputs.comment-key }}
        token: ${{ inputs.token }}
    - if: inputs.fail == 'true' || steps.run.outputs.exit-code == '2'
      shell: bash
      env:
        CODE: ${{ steps.run.outputs.exit-code }}
      run: exit "$CODE"
