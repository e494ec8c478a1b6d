// Builds the report from its JSON. Program text only ever becomes textContent.

const report = JSON.parse(document.getElementById("report").textContent);
const byId = (id) => document.getElementById(id);
let choice = { line: report.line, value: -1 };
let blockNodes = new Map();

function make(tag, text, parent) {
  const element = document.createElement(tag);
  element.textContent = text;
  parent.append(element);
  return element;
}

function highlight() {
  for (const element of document.querySelectorAll("[data-line]")) {
    const chosen = choice.value >= 0 && Number(element.dataset.value) === choice.value;
    const sameLine = choice.line > 0 && Number(element.dataset.line) === choice.line;
    element.classList.toggle("chosen", chosen);
    element.classList.toggle("related", chosen || sameLine);
  }
  for (const [name, node] of blockNodes) {
    const lines = byId("hir").querySelectorAll(`[data-block="${name}"].related`);
    node.classList.toggle("related", lines.length > 0);
  }
}

// Scrolls each listing but the one that holds `origin` to what is lit.
function reveal(origin) {
  for (const listing of document.querySelectorAll("main .listing:not(#graph)")) {
    const lit = listing.querySelector(".chosen") ?? listing.querySelector(".related");
    if (lit && !listing.contains(origin)) {
      listing.scrollTop = lit.offsetTop - listing.clientHeight / 3;
    }
  }
}

function link(element, line, value, action) {
  element.dataset.line = line;
  element.dataset.value = value;
  element.addEventListener("click", () => {
    choice = { line, value };
    action?.();
    highlight();
    reveal(element);
  });
}

// A line is [text, source line, HIR value, change or line number].
function showListing(id, lines) {
  const listing = byId(id);
  listing.replaceChildren();
  listing.parentElement.hidden = lines.length === 0;
  for (const [text, line, value, gutter] of lines) {
    const button = make("button", text, listing);
    button.className = `line ${{ "+": "added", "-": "removed" }[gutter] ?? ""}`;
    button.dataset.gutter = gutter;
    link(button, line, value);
  }
}

function showTable(id, headings, rows) {
  const table = byId(id);
  table.parentElement.hidden = rows.length === 0;
  const head = table.createTHead().insertRow();
  for (const heading of headings) make("th", heading, head);
  const body = table.createTBody();
  for (const { cells, line, wrong, compilation } of rows) {
    const row = make("tr", "", body);
    for (const cell of cells) make("td", cell, row);
    row.classList.toggle("wrong", wrong);
    link(row, line, -1, () => {
      const index = report.code.findIndex((code) => code.compilation === compilation);
      if (compilation >= 0 && index >= 0) showCode(index);
    });
  }
}

const currentCode = () => report.code[byId("compilation").selectedIndex];

// A phase that changed nothing shows the result of the last one that did.
function getPhaseLines() {
  const phases = currentCode()?.phases.slice(0, byId("phase").selectedIndex + 1) ?? [];
  const lines = phases.findLast((phase) => phase.lines)?.lines ?? [];
  if (phases.at(-1)?.lines) return lines;
  return lines
    .filter(([, , , change]) => change !== "-")
    .map(([text, line, value]) => [text, line, value, " "]);
}

function showPhase() {
  showListing("hir", getPhaseLines());
  blockNodes = drawControlFlow(byId("hir"), byId("graph"));
  highlight();
  reveal(null);
}

function showCode(index) {
  byId("compilation").selectedIndex = index;
  const { phases, lir, asm, compilation } = currentCode() ?? { phases: [], lir: [], asm: [] };
  const select = byId("phase");
  select.replaceChildren();
  for (const { name, changes } of phases) {
    make("option", changes > 0 ? `${name} (${changes} changed)` : name, select);
  }
  const blamed = phases.findIndex(({ name, changes }) => name === report.blame && changes > 0);
  select.selectedIndex = blamed >= 0 ? blamed : phases.length - 1;
  select.parentElement.hidden = !(compilation >= 0);
  byId("hir-title").textContent = compilation >= 0 ? "HIR" : "Bytecode";
  showListing("lir", lir);
  showListing("asm", asm);
  showPhase();
}

document.title = report.headline;
byId("headline").textContent = report.headline;
for (const [name, value] of [...report.facts, ["reproduce", report.command]]) {
  make("dt", name, byId("facts"));
  make("dd", value, byId("facts"));
}
showListing(
  "source",
  report.source.map((text, index) => [text, index + 1, -1, index + 1]),
);
if (report.omitted > 0) byId("omitted").textContent = `${report.omitted} more are left out.`;
showListing("step", report.step);
showTable("frames", ["Frame", "Variable", "Reference", "JIT", "Lived in"], report.frames);
showTable("timeline", ["Clock", "Where", "Event"], report.timeline);
showTable("sites", ["Where", "Instruction", "History"], report.sites);
for (const { title } of report.code) make("option", title, byId("compilation"));
byId("compilation").addEventListener("change", ({ target }) => {
  choice.value = -1;
  showCode(target.selectedIndex);
});
byId("phase").addEventListener("change", showPhase);
showCode(report.shown);
