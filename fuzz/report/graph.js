// Draws the control-flow graph of an HIR listing, whose blocks begin with `b3: <- b1 b2`.

const NODE_WIDTH = 44;
const NODE_HEIGHT = 20;
const COLUMN_WIDTH = 64;
const ROW_HEIGHT = 40;
const MARGIN = 44;

function addSvgElement(tag, attributes, parent) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  parent.append(element);
  return element;
}

// Tags each line with its block. Blocks are listed in reverse postorder, so a block's row follows
// from those of its predecessors.
function layOutBlocks(listing) {
  const blocks = new Map();
  const rowSizes = [];
  let name = "";
  for (const line of listing.querySelectorAll(".line:not(.removed)")) {
    const header = line.textContent.match(/^(b\d+):(?: <-((?: b\d+)+))?/);
    if (header) {
      name = header[1];
      const predecessors = header[2]?.trim().split(" ") ?? [];
      const row = Math.max(-1, ...predecessors.map((other) => blocks.get(other)?.row ?? -1)) + 1;
      const column = rowSizes[row] ?? 0;
      rowSizes[row] = column + 1;
      const x = MARGIN + column * COLUMN_WIDTH + NODE_WIDTH / 2;
      blocks.set(name, { line, predecessors, row, x, y: 10 + row * ROW_HEIGHT });
    }
    line.dataset.block = name;
  }
  const width = 2 * MARGIN + (Math.max(...rowSizes) - 1) * COLUMN_WIDTH + NODE_WIDTH;
  return { blocks, width, height: rowSizes.length * ROW_HEIGHT };
}

// An edge that spans several rows runs beside the nodes: backward on the left, forward on the right.
function formatEdge(from, to) {
  if (to.row === from.row + 1) return `M${from.x},${from.y + NODE_HEIGHT} L${to.x},${to.y}`;
  const side = to.row > from.row ? 1 : -1;
  const offset = side * (NODE_WIDTH / 2);
  const bend = offset + side * Math.min(MARGIN, 14 + 4 * Math.abs(to.row - from.row));
  const start = from.y + (NODE_HEIGHT * 2) / 3;
  const end = to.y + NODE_HEIGHT / 3;
  const controls = `${from.x + bend},${start} ${to.x + bend},${end}`;
  return `M${from.x + offset},${start} C${controls} ${to.x + offset},${end}`;
}

// Returns the nodes by block name. Choosing one scrolls the listing to its block.
// biome-ignore lint/correctness/noUnusedVariables: page.js calls it.
function drawControlFlow(listing, container) {
  const { blocks, width, height } = layOutBlocks(listing);
  const nodes = new Map();
  container.replaceChildren();
  container.parentElement.hidden = blocks.size === 0;
  if (blocks.size === 0) return nodes;
  const viewBox = `0 0 ${width} ${height}`;
  const svg = addSvgElement("svg", { width, viewBox, role: "img" }, container);
  const arrow = { id: "arrow", refX: 6, refY: 3, markerWidth: 6, markerHeight: 6, orient: "auto" };
  addSvgElement("path", { d: "M0,0 L6,3 L0,6 z" }, addSvgElement("marker", arrow, svg));
  for (const block of blocks.values()) {
    for (const from of block.predecessors.map((name) => blocks.get(name)).filter(Boolean)) {
      const kind = from.row < block.row ? "edge" : "edge back";
      const path = { class: kind, d: formatEdge(from, block), "marker-end": "url(#arrow)" };
      addSvgElement("path", path, svg);
    }
  }
  for (const [name, { line, x, y }] of blocks) {
    const node = addSvgElement("g", {}, svg);
    const box = { x: x - NODE_WIDTH / 2, y, width: NODE_WIDTH, height: NODE_HEIGHT, rx: 3 };
    addSvgElement("rect", box, node);
    addSvgElement("text", { x, y: y + 14 }, node).textContent = name;
    node.addEventListener("click", () => listing.scrollTo(0, line.offsetTop));
    nodes.set(name, node);
  }
  return nodes;
}
