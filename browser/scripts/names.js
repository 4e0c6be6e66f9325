// Learns the classes that come and go with the pointer, since no selector may rest on them.
(() => {
    /** @type {Set<string>} */
    const seenToChange = new Set();
    let pointerMovedAt = -Infinity;

    addEventListener("mouseover", () => (pointerMovedAt = performance.now()), true);
    new MutationObserver((records) => {
        if (performance.now() - pointerMovedAt > 100) return;
        for (const { target, oldValue } of records) {
            const before = new Set(oldValue?.split(/\s+/));
            const after = /** @type {Element} */ (target).classList;
            for (const name of [...before, ...after]) {
                if (before.has(name) !== after.contains(name)) seenToChange.add(name);
            }
        }
    }).observe(document, { subtree: true, attributeFilter: ["class"], attributeOldValue: true });

    sowl.pointerClasses = seenToChange;

    sowl.describe = (node) => {
        if (!sowl.isElement(node)) return `“${node.textContent?.trim().replace(/\s+/g, " ").slice(0, 30)}”`;
        const id = node.getAttribute("id");
        const classes = [...node.classList].filter((name) => !seenToChange.has(name));
        return [node.localName + (id ? `#${id}` : ""), ...classes].join(".").slice(0, 80);
    };
})();
