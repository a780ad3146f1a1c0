// Searches and pages the table of rows. Without scripts, the whole table shows.
const PAGE = 25;
const [search, step, matches, more] = ["search", "step", "matches", "more"].map((id) => document.getElementById(id));
const rows = [...document.querySelectorAll(".rows tbody tr")];
const texts = rows.map((row) => row.textContent.toLowerCase());
let limit = PAGE;

function show(newLimit) {
  limit = newLimit;
  const words = search.value.toLowerCase().split(/\s+/);
  let found = 0;
  rows.forEach((row, index) => {
    const fits = (!step.value || row.dataset.step === step.value) && words.every((word) => texts[index].includes(word));
    row.hidden = !fits || ++found > limit;
  });
  matches.value = `${found.toLocaleString("en")} ${found === 1 ? "row" : "rows"}`;
  more.hidden = found <= limit;
}

if (rows.length) {
  search.addEventListener("input", () => show(PAGE));
  step.addEventListener("change", () => show(PAGE));
  more.addEventListener("click", () => show(limit * 4));
  for (const link of document.querySelectorAll("a[data-step]")) {
    link.addEventListener("click", () => {
      step.value = link.dataset.step;
      search.value = "";
      show(PAGE);
    });
  }
  show(PAGE);
}
