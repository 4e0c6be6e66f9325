// Tells the names that say what an element is from those that say how it looks just now.
(() => {
    const state =
        /^(is-|has-|js-|ng-)|(^|[-_])(hover(ed)?|over|active|focus(ed)?|selected|current|open|odd|even|alt|first|last|highlight(ed)?|visible|hidden|loaded)$/i;
    const layout =
        /^(col|row|container|clearfix|pull|float|d|flex|grid|[mp][trblxy]?|[wh]|bg|font|align|justify|items|gap|border|rounded|shadow|btn|fa|icon)(-|$)|^text-|^(left|right|center|bold|small|large|nowrap|inner|wrap(per)?)$|[:[/]/;
    const generated = /\d|^(css|sc|jsx)-/;
    /** Words that hold for this record and not for the next, such as a rating or a stock level. */
    const value = /^[A-Z][a-z]*$|^(in-?stock|out-?of-?stock|sold-?out|new|featured|sale|yes|no)$/;
    const tellingAttributes = ["itemprop", "property", "itemtype", "data-testid", "data-field", "data-label", "name"];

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

    sowl.isFleeting = (name) => seenToChange.has(name) || state.test(name);

    sowl.namesOf = (element) => {
        const tag = CSS.escape(element.localName);
        /** @type {ReturnType<Sowl["namesOf"]>} */
        const names = { strong: [], weak: [] };
        const id = element.getAttribute("id");
        if (id && !generated.test(id) && !/^mw[\w-]{2,4}$/.test(id)) names.strong.push(`#${CSS.escape(id)}`);
        for (const name of [...element.classList].slice(0, 8)) {
            if (sowl.isFleeting(name)) continue;
            const isWeak = layout.test(name) || generated.test(name) || value.test(name);
            names[isWeak ? "weak" : "strong"].push(`${tag}.${CSS.escape(name)}`);
        }
        for (const name of tellingAttributes) {
            const text = element.getAttribute(name);
            if (text && !generated.test(text)) names.strong.push(`${tag}[${name}=${JSON.stringify(text)}]`);
        }
        return names;
    };

    sowl.describe = (node) => {
        if (!sowl.isElement(node)) return `“${node.textContent?.trim().replace(/\s+/g, " ").slice(0, 30)}”`;
        const id = node.getAttribute("id");
        const classes = [...node.classList].filter((name) => !seenToChange.has(name));
        return [node.localName + (id ? `#${id}` : ""), ...classes].join(".").slice(0, 80);
    };
})();
