// A seed in later syntax, in a style that the generator never writes.
class Point {
  #top;
  constructor(left, top = 2) {
    this.left = left;
    this.#top = top;
  }
  get top() {
    return this.#top;
  }
}
const scale = 3;
const area = (corner, widths, offset) => {
  const { left, top } = corner;
  let total = 0;
  for (const width of widths) {
    const gap = width - left;
    total += gap * top + offset;
  }
  return total / scale;
};
const sizes = [4, 5, 6];
print(area(new Point(1), sizes, 0));
print(area(new Point(2, 3), sizes, 1));
%OptimizeFunctionOnNextCall(area);
print(area(new Point(4), sizes, 2));
