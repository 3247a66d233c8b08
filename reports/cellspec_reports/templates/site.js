"use strict";
// Every page reads without this script. It adds the matrix's filters and the choice of two targets.

function wordsOf(text) {
  return text.toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

function rowIsWanted(row, mode, show) {
  if (mode && row.dataset.mode !== mode) return false;
  const selector = { changes: ".turn", quirks: ".quirk", failures: ".failed" }[show];
  if (selector) return row.querySelector(selector) !== null;
  // Otherwise `show` is a release's position, and two cells come before the first release.
  return !show || row.cells[Number(show) + 2].classList.contains("turn");
}

function setUpFilters(form) {
  const fields = [...form.querySelectorAll("[name]")];
  const rules = [...document.querySelectorAll("#matrix tbody[data-topic]")].map((body) => ({
    body,
    words: " " + wordsOf(`${body.rows[0].cells[0].textContent} ${body.dataset.words}`).join(" "),
  }));

  function apply() {
    const { q, topic, mode, show } = Object.fromEntries(new FormData(form));
    const wanted = wordsOf(q.replace(/\b(ms|mindspore)\./gi, ""));
    const topics = new Set();
    let shown = 0;
    for (const { body, words } of rules) {
      const matches = (!topic || body.dataset.topic === topic) && wanted.every((word) => words.includes(" " + word));
      for (const row of body.rows) row.hidden = !(matches && rowIsWanted(row, mode, show));
      body.hidden = [...body.rows].every((row) => row.hidden);
      if (!body.hidden) {
        shown += 1;
        topics.add(body.dataset.topic);
      }
    }
    for (const heading of document.querySelectorAll("[data-heading]")) {
      heading.hidden = !topics.has(heading.dataset.heading);
    }
    form.querySelector("output").value = shown ? `${shown} of ${rules.length} rules` : "No rule matches";
  }

  function readAddress() {
    const saved = new URLSearchParams(location.hash.slice(1));
    for (const field of fields) {
      field.value = saved.get(field.name) ?? "";
      if (field.selectedIndex === -1) field.selectedIndex = 0;
    }
    apply();
  }

  form.addEventListener("input", () => {
    apply();
    const chosen = [...new FormData(form)].filter(([, value]) => value);
    history.replaceState(null, "", "#" + new URLSearchParams(chosen));
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("hashchange", readAddress);
  readAddress();
  form.hidden = false;
}

function setUpPicker(form) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // Each pair has one page, in the order of the list.
    const [a, b] = [form.elements.first, form.elements.second].sort((x, y) => x.selectedIndex - y.selectedIndex);
    if (a.value === b.value) form.querySelector("output").value = "Choose two different targets.";
    else location.href = `${form.dataset.root}diff/${a.value}--${b.value}.html`;
  });
  form.hidden = false;
}

document.querySelectorAll("#filters").forEach(setUpFilters);
document.querySelectorAll("#picker").forEach(setUpPicker);
