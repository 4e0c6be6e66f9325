// Hands the page's tree to the editor, and says when it has changed.
globalThis.sowl = /** @type {Sowl} */ ({ generation: 0 });

(() => {
    const shortestPause = 700;
    /** @type {Node[]} */
    let nodes = [];
    /** @type {Map<Node, number>} */
    let ids = new Map();
    let changeIsDue = false;

    sowl.nodeOf = (id) => nodes[id];
    sowl.idOf = (node) => ids.get(node) ?? null;

    sowl.answer = (name, parameters) => {
        const result = /** @type {(...all: unknown[]) => unknown} */ (sowl[name])(...parameters);
        // Half a surrogate pair has no UTF-8.
        return JSON.stringify(result ?? null, (_, value) =>
            typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
        );
    };

    /** @param {Element} element */
    function openingOf(element) {
        const isForeign = element.namespaceURI !== "http://www.w3.org/1999/xhtml";
        return [element.localName, isForeign, ...[...element.attributes].flatMap(({ name, value }) => [name, value])];
    }

    /**
     * Tokens in document order: a list opens an element, 0 closes it, a string is text and 1 a comment.
     * Nodes are numbered as the crawler's tree numbers them, so texts that touch share an id.
     */
    sowl.snapshot = () => {
        /** @type {unknown[]} */
        const tokens = [];
        nodes = [document];
        ids = new Map([[document, 0]]);

        /** @param {Node} node */
        const enter = (node) => {
            if (node instanceof Text && node.data === "") return;
            if (!(node instanceof Text && typeof tokens.at(-1) === "string")) nodes.push(node);
            ids.set(node, nodes.length - 1);
            tokens.push(node instanceof Element ? openingOf(node) : node instanceof Text ? node.data : 1);
        };
        const { SHOW_DOCUMENT, SHOW_ELEMENT, SHOW_TEXT, SHOW_COMMENT } = NodeFilter;
        const shown = SHOW_DOCUMENT | SHOW_ELEMENT | SHOW_TEXT | SHOW_COMMENT;
        const walker = document.createTreeWalker(document, shown, (node) =>
            node === sowl.canvas ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT,
        );
        for (let node = walker.firstChild(); node; ) {
            enter(node);
            node = walker.firstChild();
            while (!node && walker.currentNode !== document) {
                if (walker.currentNode instanceof Element) tokens.push(0);
                node = walker.nextSibling();
                if (!node) walker.parentNode();
            }
        }
        const quirks = document.compatMode === "BackCompat";
        return { generation: ++sowl.generation, url: location.href, quirks, tokens };
    };

    /** @param {MutationRecord[]} records */
    function noteMutations(records) {
        if (changeIsDue || records.every((record) => record.addedNodes[0] === sowl.canvas)) return;
        changeIsDue = true;
        setTimeout(() => {
            changeIsDue = false;
            sowl.bridge?.noteChange(false);
        }, shortestPause);
    }

    addEventListener(
        "DOMContentLoaded",
        () => {
            new QWebChannel(qt.webChannelTransport, (channel) => {
                sowl.bridge = channel.objects.bridge;
                sowl.bridge.noteChange(true);
            });
            new MutationObserver(noteMutations).observe(document, { subtree: true, childList: true, characterData: true });
        },
        { capture: true, once: true },
    );
})();
