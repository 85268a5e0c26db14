// Shows each view at each text scale, and lists whatever is covered, clipped, shrunk or off the screen.
({ views, scales }) => {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ checkOpacity: true }));
  const box = (element) => element.getBoundingClientRect();
  const named = (element) => `${element.getAttribute("class") ?? element.tagName} “${element.textContent}”`;
  const within = (a, b) => a.left > b.left - 2 && a.right < b.right + 2 && a.top > b.top - 2 && a.bottom < b.bottom + 2;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  function* texts(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const parent = walker.currentNode.parentElement;
      if (walker.currentNode.data.trim() && parent.checkVisibility() && !parent.closest(".unseen, svg"))
        yield walker.currentNode;
    }
  }

  function isInSight(element) {
    const own = box(element);
    // A headline may run on below, where the explanation scrolls, if its first line shows.
    const lineHeight = element.matches(".won") && Number.parseFloat(getComputedStyle(element).lineHeight);
    const needed = lineHeight ? new DOMRect(own.x, own.y, own.width, lineHeight) : own;
    for (let outer = element.parentElement; outer; outer = outer.parentElement)
      if (getComputedStyle(outer).overflowY !== "visible" && !within(needed, box(outer))) return false;
    return own.width > 0 && within(needed, new DOMRect(0, 0, innerWidth, innerHeight));
  }

  function* faults(view, scale) {
    const needed = [".pot b", ".dock .turn strong", ".dock button, .awaited", ".top-bar button", ".top-bar h1"];
    if (view.you !== null && view.cards === "dealt") needed.push(".hand .card");
    if (view.board.length) needed.push(".board .card");
    if (view.result) needed.push(".won");
    for (const selector of needed) {
      if (all(selector).length === 0) yield `no ${selector}`;
      // Many names in large text can't all fit, so their row scrolls, and fades to show it.
      for (const element of all(selector).map((each) => each.closest(".names[data-more-below]") ?? each))
        if (!isInSight(element)) yield `out of sight: ${named(element)}`;
    }
    const apart = all(".ring .seat, .middle > *, .list .seats, .hand > *, .notices, .dock button, .turn, .top-bar > *");
    for (const [at, one] of apart.entries())
      for (const other of apart.slice(0, at))
        if (overlap(box(one), box(other))) yield `${named(one)} covers ${named(other)}`;
    for (const seat of all(".ring .seat, .ring .card.up")) if (!isInSight(seat)) yield `out of sight: ${named(seat)}`;
    for (const element of all(".dock button, .facts, .pot, .room, .list .seats, .top-bar"))
      if (element.scrollWidth > element.clientWidth + 1) yield `spills: ${named(element)}`;
    for (const button of all(".dock button")) if (button.offsetHeight < 44) yield `too low: ${named(button)}`;
    for (const text of all(".room, .top-bar").flatMap((root) => [...texts(root)])) {
      const parent = text.parentElement;
      if (Number.parseFloat(getComputedStyle(parent).fontSize) < 13.95 * scale) yield `shrunk: ${named(parent)}`;
      const range = new Range();
      range.selectNode(text);
      if (parent.closest("button") && !text.data.includes(" ") && range.getClientRects().length > 1)
        if (!parent.closest(".clipped")) yield `broken word: ${named(parent)}`;
    }
  }

  const found = [];
  for (const scale of scales) {
    document.documentElement.style.fontSize = `${100 * scale}%`;
    for (const [name, view] of Object.entries(views)) {
      show(view);
      const where = `${innerWidth}×${innerHeight} at ${100 * scale}%, ${name}`;
      for (const fault of faults(view, scale)) found.push(`${where}: ${fault}`);
    }
  }
  return found;
};
