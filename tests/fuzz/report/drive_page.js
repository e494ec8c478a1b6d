// Uses a report as a reader would, and writes what it saw at the end of the page.
{
  const holding = (selector) =>
    [...document.querySelectorAll(".listing:not(#graph), table")]
      .filter((part) => part.querySelector(selector))
      .map((part) => part.id);
  const seen = {
    images: document.images.length,
    phase: document.getElementById("phase").value.split(" ")[0],
    removed: holding(".removed").includes("hir"),
    blocks: document.querySelectorAll("#graph g").length > 0,
    clipped: [...document.querySelectorAll("main .listing:not(#graph)")].some(
      (listing) => listing.scrollWidth > listing.clientWidth,
    ),
    wrong: holding(".wrong"),
  };
  document.querySelector("#source .line").click();
  seen.lit = holding(".related").slice(0, 4);
  document.body.append(
    Object.entries(seen)
      .map(([name, value]) => `${name}=${value} `)
      .join(""),
  );
}
