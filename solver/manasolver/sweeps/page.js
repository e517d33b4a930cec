"use strict";
const { fixed, labels, rows } = JSON.parse(document.getElementById("data").textContent);
const filter = document.getElementById("filter");
const all = (selector) => [...document.querySelectorAll(selector)];
const fold = (words) => words.normalize("NFD").replace(/[^\p{L}\p{N} ]/gu, "").toLowerCase().trim();
const folded = labels.map(fold);

document.getElementById("cards").append(...[...new Set(labels)].map((label) => new Option(label)));

function applyFilter() {
  const query = fold(filter.value);
  // A whole name means that card alone, and not every longer name that holds it.
  const exact = folded.includes(query);
  const matches = (name) => (exact ? name === query : name.includes(query));
  const everywhere = !query || fixed.map(fold).some(matches);
  const wanted = folded.map(matches);
  let shown = 0;
  all("#behaviours tbody tr").forEach((row, number) => {
    const examples = everywhere ? [] : rows[number].filter(([option]) => wanted[option]);
    const [, ...picks] = examples.sort((one, two) => one.length - two.length)[0] ?? [];
    const featuring = row.querySelector(".featuring");
    featuring.textContent = picks.map((option) => labels[option]).join("; ");
    featuring.hidden = everywhere;
    row.hidden = !everywhere && !examples.length;
    shown += !row.hidden;
  });
  document.getElementById("shown").textContent = everywhere
    ? ""
    : `${shown} of ${rows.length} behaviours, each with an example that has the card`;

  const effects = all("#matrix tbody tr");
  const named = effects.filter((row) => matches(fold(row.cells[0].textContent)));
  for (const row of effects) row.hidden = !everywhere && named.length > 0 && !named.includes(row);
}

function showClash(number) {
  for (const section of all(".clash")) section.hidden = section.id !== `clash-${number}`;
  for (const button of all("#matrix button")) {
    button.classList.toggle("chosen", button.dataset.clash === number);
  }
}

filter.addEventListener("input", applyFilter);
for (const button of all("#matrix button")) {
  button.addEventListener("click", () => {
    showClash(button.dataset.clash);
    document.getElementById(`clash-${button.dataset.clash}`).scrollIntoView({ block: "nearest" });
  });
}
showClash("0");
applyFilter();
