# Copy to .github/workflows/ and edit the two steps marked EDIT. docs/gate.md tells how to create known.yaml.
name: cellspec

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      # EDIT: install the build under test.
      - name: Install the backend
        run: |
          python -m venv "$RUNNER_TEMP/backend"
          "$RUNNER_TEMP/backend/bin/pip" install mindspore==2.9.0

      # EDIT: say where cellspec comes from. Pin it (git+URL@COMMIT), since a newer suite has new cases.
      - name: Install cellspec
        run: pip install ./third_party/cellspec

      - name: Run the gate
        run: >
          cellspec run --backend mindspore --python "$RUNNER_TEMP/backend/bin/python"
          --baseline known.yaml --min-judged 90 -j 2
          --out results/run.jsonl --junit results/junit.xml --markdown "$GITHUB_STEP_SUMMARY"

      # To accept a change without running it again, download this and use:
      # cellspec run --backend run.jsonl --baseline known.yaml --update-baseline
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: cellspec-results
          path: results/
