// What both browsers say of a page, so that they can be compared.
sowl.textsOfPage = () => {
    /** @type {Record<string, boolean>} Whether each is in sight anywhere. */
    const texts = Object.create(null);
    const range = document.createRange();
    /** @type {(Document | ShadowRoot)[]} */
    const roots = [document];
    for (const root of roots) {
        for (const nodes = document.createTreeWalker(root); nodes.nextNode();) {
            const node = nodes.currentNode;
            if (sowl.isElement(node) && node.shadowRoot) roots.push(node.shadowRoot);
            const [text, parent] = [sowl.isText(node) ? node.data.trim() : "", sowl.parentElementOf(node)];
            if (!text || !parent || /^(script|style|noscript)$/.test(parent.localName) || texts[`=${text}`]) continue;
            range.selectNode(node);
            texts[`=${text}`] = range.getBoundingClientRect().width > 1 && getComputedStyle(parent).visibility === "visible";
        }
    }
    return texts;
};
