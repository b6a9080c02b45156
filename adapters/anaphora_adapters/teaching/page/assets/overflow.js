// Says so when part of the panel is out of sight, since many browsers hide their scroll bars.

const SLACK = 8;
const scrollers = () => [byId("panel"), byId("card"), ...byId("detail").querySelectorAll(".ranking"), byId("detail")];
const scrolls = (element, way) => getComputedStyle(element)[way] === "auto";
const hiddenBelow = () => scrollers().find((one) => scrolls(one, "overflowY") && one.scrollHeight - one.scrollTop - one.clientHeight > SLACK);
const hiddenRight = () => scrollers().find((one) => scrolls(one, "overflowX") && one.scrollWidth - one.scrollLeft - one.clientWidth > SLACK);

function showOverflow() {
  byId("more-below").hidden = !hiddenBelow();
  byId("more-right").hidden = !hiddenRight();
}

byId("more-below").addEventListener("click", () => hiddenBelow()?.scrollBy(0, hiddenBelow().clientHeight / 2));
byId("more-right").addEventListener("click", () => hiddenRight()?.scrollBy(hiddenRight().clientWidth / 3, 0));
byId("panel").addEventListener("scroll", showOverflow, true);
addEventListener("resize", showOverflow);
