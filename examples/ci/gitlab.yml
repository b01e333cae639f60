# Set UNDERPIN_GIT and UNDERPIN_COMMIT to the repository and the commit that you take underpin from.
default:
  image: rust:1.95

stages: [install, check, report]

install:
  stage: install
  cache:
    key: underpin-$UNDERPIN_COMMIT
    paths: [.tools]
  script:
    - test -x .tools/bin/underpin || cargo install --locked --git "$UNDERPIN_GIT" --rev "$UNDERPIN_COMMIT" --root .tools underpin
  artifacts:
    paths: [.tools]

check:
  stage: check
  parallel: 4
  script:
    # The merged report gives the exit code, and fails if a shard is missing.
    - .tools/bin/underpin check --to aws@6 --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --format json >"shard-$CI_NODE_INDEX.json" || true
  artifacts:
    paths: ["shard-*.json"]

report:
  stage: report
  script:
    - .tools/bin/underpin merge shard-*.json --format html >underpin.html
  artifacts:
    when: always
    expose_as: underpin
    paths: [underpin.html]
